/** Asks the worker for a view, one request at a time, so that fast typing never builds a queue. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { reasonOf } from "../format.js";
import type { Doc, Row, View } from "../model.js";
import type { Query } from "../query.js";
import { rowsFrom, show } from "../reader.js";

/** Each letter of a search changes the whole list, which is not worth drawing in the middle of a word. */
const SEARCH_PAUSE_MS = 150;

/** A view with what it was made from, which may be behind what the reader has typed since. */
export interface Results {
  docs: Doc[];
  query: Query;
  uses: string;
  view: View;
  /** The rows sent so far. */
  pages: Row[][];
}

export function useResults(docs: Doc[], query: Query, uses: string) {
  const [results, setResults] = useState<Results | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [working, setWorking] = useState(false);
  const asked = useRef<Pick<Results, "docs" | "query" | "uses">>(null);
  const isLatest =
    asked.current?.docs === docs && asked.current.query === query && asked.current.uses === uses;

  function work(job: Promise<void>): void {
    setWorking(true);
    void job
      .then(
        () => setFailure(null),
        (error) => setFailure(reasonOf(error)),
      )
      .finally(() => setWorking(false));
  }

  useLayoutEffect(() => {
    if (working || isLatest) return;
    const ask = (): void => {
      const request = (asked.current = { docs, query, uses });
      work(show(docs, query, uses).then((view) => setResults({ ...request, view, pages: [view.rows] })));
    };
    const isSearching = asked.current?.docs === docs && asked.current.query.words !== query.words;
    if (!isSearching) return ask();
    const timer = setTimeout(ask, SEARCH_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [docs, query, uses, working, results]);

  function showMore(): void {
    if (working || !results) return;
    const { pages } = results;
    const start = pages.reduce((count, page) => count + page.length, 0);
    work(rowsFrom(start).then((page) => setResults({ ...results, pages: [...pages, page] })));
  }

  return {
    latest: results,
    failure,
    busy: working || !isLatest,
    showMore,
  };
}
