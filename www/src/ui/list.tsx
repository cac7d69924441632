/** The rows, drawn a page at a time as the reader nears the end. */

import { useEffect, useMemo, useRef } from "preact/hooks";

import type { Row } from "../model.js";
import { NO_FILTERS } from "../query.js";
import type { Change } from "../state/address-bar.js";
import type { Results } from "../state/results.js";
import { RangeSummary, ReleaseHeading, UrgencyHeading } from "./headings.js";
import { NoteCard } from "./note.js";

interface Props {
  results: Results;
  change: Change;
}

export function List({ results, change, busy, showMore }: Props & { busy: boolean; showMore: () => void }) {
  const { pages, view } = results;
  const hasMore = pages.reduce((count, page) => count + page.length, 0) < view.rowCount;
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
        <Page rows={rows} results={results} change={change} />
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
function Page({ rows, ...props }: Props & { rows: Row[] }) {
  return useMemo(() => <>{rows.map((row) => draw(row, props))}</>, [rows]);
}

function draw(row: Row, { results: { docs, query, view }, change }: Props) {
  switch (row.type) {
    case "release": {
      const doc = docs[row.source]!;
      return (
        <ReleaseHeading
          key={`release ${doc.id} ${row.release.span.start}`}
          {...row}
          docName={docs.length > 1 ? doc.name : undefined}
        />
      );
    }
    case "urgency":
      return <UrgencyHeading {...row} />;
    case "section":
      return <h3 class="section">{row.path.join(" › ") || "Other notes"}</h3>;
    case "range-summary":
      return (
        view.range && (
          <RangeSummary
            key="summary"
            range={view.range}
            onSubject={(words) => change({ ...NO_FILTERS, words })}
          />
        )
      );
    case "note": {
      const { note } = row;
      const doc = docs[note.source]!;
      return (
        <NoteCard
          key={`${doc.id} ${note.span.start}`}
          note={note}
          doc={doc}
          words={query.words}
          withReleases={view.range !== null}
        />
      );
    }
  }
}
