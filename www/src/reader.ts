/** The page's end of the worker, which answers in the order asked. */

import type { Commands, Doc, Format, Reply, Request, Row, View } from "./model.js";
import type { Query } from "./query.js";

const NO_WORKER =
  "the parser could not start. Reload the page; it must be served over HTTP, not opened as a file";

const waiting: ((reply: Reply) => void)[] = [];
let worker: Worker | undefined;
let held = new Set<Doc>();

/** Call early, so that the parser is ready by the first paste. */
export function startReader(): void {
  const stop = (): void => {
    worker = undefined;
    for (const settle of waiting.splice(0)) settle({ error: NO_WORKER });
  };
  try {
    worker = new Worker("worker.js");
    worker.onmessage = ({ data }: MessageEvent<Reply>) => waiting.shift()?.(data);
    worker.onerror = stop;
  } catch {
    stop();
  }
}

function ask<Name extends keyof Commands>(
  command: Name,
  ...args: Parameters<Commands[Name]>
): Promise<ReturnType<Commands[Name]>> {
  return new Promise((resolve, reject) => {
    if (!worker) throw new Error(NO_WORKER);
    waiting.push((reply) =>
      "error" in reply ? reject(new Error(reply.error)) : resolve(reply.result as ReturnType<Commands[Name]>),
    );
    worker.postMessage({ command, args } satisfies Request);
  });
}

export function show(docs: Doc[], query: Query, uses: string): Promise<View> {
  const changes = docs.map((doc) => (held.has(doc) ? doc.id : doc));
  held = new Set(docs);
  return ask("show", changes, query, uses);
}

export const rowsFrom = (start: number): Promise<Row[]> => ask("rows", start);
export const write = (format: Format): Promise<string> => ask("write", format);
