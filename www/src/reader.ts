/** The page's end of the worker. */

import { proxy, wrap, type Remote } from "comlink";

import type { Format, Identified, Question, RepositoryNotes, Row, View, Written } from "./model.js";
import type { Doc, Project } from "./work.js";
import type { Commands } from "./worker/main.js";

const NO_WORKER =
  "the parser could not start. Reload the page; it must be served over HTTP, not opened as a file";

let worker: Remote<Commands> | undefined;
const waiting = new Set<(error: Error) => void>();
let held: { docs: Set<Doc>; project: Project | null } = { docs: new Set(), project: null };

/** Call early, so that the parser is ready by the first paste. */
export function startReader(): void {
  const stop = (): void => {
    worker = undefined;
    for (const reject of waiting) reject(new Error(NO_WORKER));
  };
  try {
    worker = wrap<Commands>(Object.assign(new Worker("worker.js"), { onerror: stop }));
  } catch {
    stop();
  }
}

/** A call to a worker that fails to load would otherwise never end. */
function ask<T>(call: (worker: Remote<Commands>) => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    if (!worker) throw new Error(NO_WORKER);
    waiting.add(reject);
    call(worker)
      .then(resolve, reject)
      .finally(() => waiting.delete(reject));
  });
}

/** Brings the worker's copy of the work up to date, and sends it only what it lacks. */
function askAbout<T>(
  { docs, project }: Question,
  call: (worker: Remote<Commands>) => Promise<T>,
): Promise<T> {
  return ask((worker) => {
    void worker.setDocs(docs.map((doc) => (held.docs.has(doc) ? doc.id : doc)));
    if (project !== held.project) void worker.setProject(project && proxy(project));
    held = { docs: new Set(docs), project };
    return call(worker);
  });
}

export const show = (question: Question): Promise<View> =>
  askAbout(question, (worker) => worker.show(question.query));

/** More rows of the view that was shown last. */
export const rowsFrom = (start: number): Promise<Row[]> => ask((worker) => worker.rows(start));

export const write = (question: Question, format: Format): Promise<Written> =>
  askAbout(question, (worker) => worker.write(question.query, format));

export const identify = (file: File): Promise<Identified> => ask((worker) => worker.identify(file));

export const isDowngrade = (before: Doc, after: Doc): Promise<boolean> =>
  ask((worker) => worker.isDowngrade(before, after));

/** Searches the repositories of these packages of the update that was shown last. */
export const fetchNotes = (keys: string[], onFetched: (notes: RepositoryNotes) => void): Promise<void> =>
  ask((worker) => worker.fetchNotes(keys, proxy(onFetched)));

export const cancelFetching = (): void => void worker?.cancelFetching();

/** `listener` is told how far a long job has come. */
export function onProgress(listener: (progress: string) => void): void {
  void worker?.onProgress(proxy(listener));
}
