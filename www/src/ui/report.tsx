/** The results: warnings, what needs attention, then the notes. */

import { useLayoutEffect, useRef } from "preact/hooks";

import { number, plural } from "../format.js";
import type { View } from "../model.js";
import { isFiltered, type Query } from "../query.js";
import type { Change } from "../state/address-bar.js";
import type { Results } from "../state/results.js";
import { AttentionTiles } from "./attention.js";
import { Chart } from "./chart.js";
import { ActiveFilters, Search } from "./filters.js";
import { List } from "./list.js";
import { SkippedText, Warnings } from "./oddities.js";
import { Code, Notice } from "./parts.js";

interface Props {
  results: Results;
  query: Query;
  change: Change;
  busy: boolean;
  showMore: () => void;
}

export function Report(props: Props) {
  const { results, query, change } = props;
  const { view, docs } = results;
  const head = useRef<HTMLDivElement>(null);

  // A filter chosen far down the page makes a new list, whose most urgent notes are at its top.
  useLayoutEffect(() => {
    if (head.current && head.current.getBoundingClientRect().top < 0) head.current.scrollIntoView();
  }, [results.query]);

  // `NoNotes` says the same, with advice.
  const warnings = view.warnings.filter(
    ({ code }) => code !== "no-notes" || docs.length > 1 || view.total > 0 || view.range,
  );
  if (view.rangeError) return <Notice tone="warning">This range cannot be used: {view.rangeError}</Notice>;
  return (
    <>
      <Warnings warnings={warnings} docs={docs} />
      {view.total > 0 && (
        <AttentionTiles
          attention={view.attention}
          withTouches={view.range !== null && results.uses.trim() !== ""}
          filters={query}
          change={change}
        />
      )}
      <Chart bars={view.bars} filters={query} change={change} />
      {view.total === 0 && <NoNotes inRange={view.range !== null} />}
      <div class="list-head" ref={head}>
        {view.total > 0 && <Search query={query} change={change} />}
        <p role="status">{tally(view, isFiltered(results.query))}</p>
        <button class="button" aria-pressed={query.json} onClick={() => change({ json: !query.json })}>
          View JSON
        </button>
      </div>
      <ActiveFilters query={query} change={change} />
      <SkippedText key={view.total === 0} skipped={view.skipped} docs={docs} open={view.total === 0} />
      {view.total > 0 && view.matching === 0 && <p class="empty">No note matches these filters.</p>}
      {results.query.json ? <Code text={view.json} label="JSON" /> : <List {...props} />}
    </>
  );
}

function tally({ total, matching, range }: View, filtered: boolean): string {
  const notes = `${filtered ? `${number(matching)} of ` : ""}${plural(total, "note")}`;
  if (!range?.to) return notes;
  return range.from ? `${notes} from ${range.from} to ${range.to}` : `${notes} up to ${range.to}`;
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
