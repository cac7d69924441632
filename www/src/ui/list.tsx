/** The rows, drawn a page at a time as the reader nears the end. */

import { useEffect, useMemo, useRef } from "preact/hooks";

import type { NotesView, Row } from "../model.js";
import { NO_FILTERS } from "../query.js";
import type { Results } from "../results.js";
import { changeQuery } from "../tab/store.js";
import { fileNamer } from "../work.js";
import { RangeSummary, ReleaseHeading, Requirements, UrgencyHeading } from "./headings.js";
import { NoteCard } from "./note.js";

interface Props {
  results: Results;
  notes: NotesView;
}

export function List({ results, notes, busy, showMore }: Props & { busy: boolean; showMore: () => void }) {
  const { pages } = results;
  const hasMore = pages.reduce((count, page) => count + page.length, 0) < notes.rowCount;
  const end = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (busy || !end.current) return;
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && showMore(), {
      rootMargin: "1200px",
    });
    observer.observe(end.current);
    return () => observer.disconnect();
  }, [results, busy]);

  return (
    <div class="list">
      {pages.map((rows) => (
        <Page rows={rows} results={results} notes={notes} />
      ))}
      {hasMore && (
        <button ref={end} class="button more" onClick={showMore}>
          Show more notes
        </button>
      )}
    </div>
  );
}

/** A page's rows never change, so it is drawn once however many follow it. */
function Page({ rows, results: { sources }, notes: { range, query } }: Props & { rows: Row[] }) {
  const fileOf = fileNamer(sources);

  function draw(row: Row) {
    switch (row.type) {
      case "release": {
        const key = `release ${row.source} ${row.release.span.start}`;
        return <ReleaseHeading key={key} {...row} notes={row.count} file={fileOf(row.source)} />;
      }
      case "urgency":
        return <UrgencyHeading {...row} notes={row.count} />;
      case "section":
        return <h3 class="section">{row.path.join(" › ") || "Other notes"}</h3>;
      case "requirements":
        return range && <Requirements requirements={range.requirements} />;
      case "range-summary":
        return (
          range && (
            <RangeSummary
              key="summary"
              range={range}
              onSubject={(name) =>
                changeQuery({ ...NO_FILTERS, words: /\s/.test(name) ? `"${name}"` : name })
              }
            />
          )
        );
      case "note": {
        const { source, span } = row.note;
        return (
          <NoteCard
            key={`${source} ${span.start}`}
            {...row}
            source={sources[source]!}
            file={fileOf(source)}
            words={query.words}
            withReleases={range !== null}
          />
        );
      }
    }
  }
  return useMemo(() => <>{rows.map(draw)}</>, [rows]);
}
