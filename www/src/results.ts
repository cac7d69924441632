/** Asks the worker for a view, one request at a time, so that fast typing never builds a queue. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { NoteSource } from "../../pkg/src/remote/types.js";
import { reasonOf } from "./format.js";
import type { Question, Row, View } from "./model.js";
import { TYPED_FIELDS } from "./query.js";
import { onProgress, rowsFrom, show } from "./reader.js";
import { readable, sourcesOf } from "./work.js";

/** Each letter of a search or a version changes the whole list, which is not worth drawing in mid-word. */
const TYPING_PAUSE_MS = 150;

/** A view with the question that it answers, which may be behind what the reader has typed since. */
export interface Results extends View {
  question: Question;
  /** The texts that the notes' `source` refers to. */
  sources: NoteSource[];
  /** The rows sent so far. */
  pages: Row[][];
}

function resultsOf(view: View, question: Question): Results {
  const sources = view.update?.opened?.sources ?? readable(question.docs, "changelog").flatMap(sourcesOf);
  return { ...view, question, sources, pages: [view.notes?.rows ?? []] };
}

export function useResults(question: Question) {
  const [results, setResults] = useState<Results | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [progress, setProgress] = useState<string | null>(null);
  const [job, setJob] = useState<Promise<unknown> | null>(null);
  const asked = useRef<Question>(null);

  function work(started: Promise<Results>): void {
    const about = asked.current;
    setJob(started);
    void started
      .then(
        (answer) => [answer, null] as const,
        (error) => [null, reasonOf(error)] as const,
      )
      .then(([answer, reason]) => {
        if (asked.current !== about) return;
        setResults(answer);
        setFailure(reason);
        setProgress(null);
        setJob(null);
      });
  }

  useLayoutEffect(() => onProgress(setProgress), []);

  useLayoutEffect(() => {
    const last = asked.current;
    // Reading a project can take long, so a question about another project does not wait for it.
    if (last === question || (job && last?.project === question.project)) return;
    const ask = (): void => {
      asked.current = question;
      work(show(question).then((view) => resultsOf(view, question)));
    };
    const isTyping =
      last?.docs === question.docs &&
      TYPED_FIELDS.some((field) => last.query[field] !== question.query[field]);
    if (!isTyping) return ask();
    const timer = setTimeout(ask, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [question, job]);

  function showMore(): void {
    if (job || !results) return;
    const { pages } = results;
    const start = pages.reduce((count, page) => count + page.length, 0);
    work(rowsFrom(start).then((page) => ({ ...results, pages: [...pages, page] })));
  }

  return { results, failure, progress, busy: job !== null || asked.current !== question, showMore };
}
