/** A list of notes, with what stands above it: the verdict, warnings, the search and the counts. */

import { useLayoutEffect, useRef } from "preact/hooks";

import { count, numeral } from "../../../pkg/src/present/numbers.js";
import type { NotesView, Range } from "../model.js";
import { isFiltered, type Query } from "../query.js";
import type { Results } from "../results.js";
import { changeQuery } from "../tab/store.js";
import { Chart } from "./chart.js";
import { ActiveFilters, Search } from "./filters.js";
import { Icon } from "./icons.js";
import { List } from "./list.js";
import { Code, Notice } from "./parts.js";
import { Tiles } from "./tiles.js";
import { SkippedText, Warnings } from "./warnings.js";

interface Props {
  results: Results;
  notes: NotesView;
  /** What the reader has chosen, which may be ahead of what `notes` answers. */
  query: Query;
  busy: boolean;
  showMore: () => void;
}

export function Report(props: Props) {
  const { results, notes, query } = props;
  const { sources } = results;
  const { range, total } = notes;
  const head = useRef<HTMLDivElement>(null);

  // A filter chosen far down the page makes a new list, which is read from its top.
  useLayoutEffect(() => {
    if (head.current && head.current.getBoundingClientRect().bottom < 0) head.current.scrollIntoView();
  }, [results.question.query]);

  // `NoNotes` says the same, with advice.
  const warnings = notes.warnings.filter(
    ({ code }) => code !== "no-notes" || sources.length > 1 || total > 0 || range,
  );
  const filters = range?.notChecked ? query : { ...query, touches: [] };
  // The verdict is on the notes alone, and must not say that nothing matched under a fact that did.
  const facts = results.update?.opened?.facts ?? [];
  const isOverruled = facts.some(({ lines }) => lines.length > 0);
  if (notes.rangeError) return <Notice tone="warning">This range cannot be used. {notes.rangeError}</Notice>;
  return (
    <>
      {range && total > 0 && <Verdict range={range} isOverruled={isOverruled} />}
      <Warnings warnings={warnings} sources={sources} />
      {query.touches.length > filters.touches.length && (
        <Notice tone="info" onDismiss={() => changeQuery({ touches: [] })}>
          This link asks for the notes that affect your code. Until you add your code under Upgrade, that
          filter is off.
        </Notice>
      )}
      {total === 0 && <NoNotes inRange={range !== null} />}
      <div class={`report ${total > 0 ? "has-notes" : ""}`}>
        <div class="list-head" ref={head}>
          {total > 0 && <Search words={query.words} />}
          <p role="status">{tally(notes)}</p>
          <button class="button" aria-pressed={query.json} onClick={() => changeQuery({ json: !query.json })}>
            View JSON
          </button>
        </div>
        <ActiveFilters query={filters} />
        {total > 0 && <Tiles notes={notes} filters={filters} />}
        <Chart bars={notes.bars} filters={filters} />
        <SkippedText key={total === 0} skipped={notes.skipped} sources={sources} open={total === 0} />
        {total > 0 && notes.matching === 0 && <p class="empty">No note matches these filters.</p>}
        {notes.query.json ? <Code text={notes.json} label="JSON" /> : <List {...props} />}
      </div>
    </>
  );
}

function tally({ total, matching, range, query }: NotesView): string {
  const notes = `${isFiltered(query) ? `${numeral(matching)} of ` : ""}${count(total, "note")}`;
  if (!range?.to) return notes;
  return range.from ? `${notes} from ${range.from} to ${range.to}` : `${notes} up to ${range.to}`;
}

const VERDICT_ICONS = { alarm: "breaking", caution: "breaking", quiet: "info" } as const;

function Verdict({ range: { verdict, notChecked }, isOverruled }: { range: Range; isOverruled: boolean }) {
  if (isOverruled) return <p class="hint">{notChecked}</p>;
  return (
    <p class={`verdict ${verdict.tone}`}>
      <Icon name={VERDICT_ICONS[verdict.tone]} />
      <span>
        <strong>{verdict.text}</strong> <span class="hint">{notChecked}</span>
      </span>
    </p>
  );
}

function NoNotes({ inRange }: { inRange: boolean }) {
  return (
    <div class="empty">
      <h2>{inRange ? "No notes in this range" : "No release notes found"}</h2>
      {inRange ? (
        <p>
          That says only that these changelogs list none. Check the two versions, and add the changelog of
          every release between them.
        </p>
      ) : (
        <p>
          Notes are usually bullets such as <code>- Fixed a crash on exit</code>, under a heading such as{" "}
          <code>## 1.2.0</code>. Check that this is the changelog itself.
        </p>
      )}
    </div>
  );
}
