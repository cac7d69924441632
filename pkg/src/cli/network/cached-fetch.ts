/** Asks for each address once in a run, and only whether it changed if an earlier run has it. */

import { RemoteError } from "../../remote/request.js";
import type { Fetch } from "../../remote/types.js";
import type { Cache, Cached } from "./cache.js";

const KEPT_HEADERS = ["content-type", "etag", "last-modified", "link"];

const replay = ({ body, status, headers }: Cached): Response => new Response(body, { status, headers });

/** With no `fetch`, it answers from the cache alone. `scope` keeps apart what was fetched under other rules. */
export function cachedFetch(fetch: Fetch | null, cache: Cache, scope: string): Fetch {
  const current = new Set<string>();
  const turns = new Map<string, Promise<unknown>>();

  const answer = async (key: string, ...[url, init]: Parameters<Fetch>): Promise<Response> => {
    const known = await cache.get(key);
    if (known && (fetch === null || current.has(key))) return replay(known);
    if (fetch === null) throw new RemoteError("unreachable", "Not fetched, since this run is offline.");
    const { etag, "last-modified": modified } = known?.status === 200 ? known.headers : {};
    const condition = etag ? { "if-none-match": etag } : modified ? { "if-modified-since": modified } : {};
    const response = await fetch(url, { ...init, headers: { ...init.headers, ...condition } });
    if (known && response.status === 304) {
      current.add(key);
      return replay(known);
    }
    const { status, body } = response;
    const headers = Object.fromEntries([...response.headers].filter(([name]) => KEPT_HEADERS.includes(name)));
    const chunks: Uint8Array[] = [];
    const store = async (): Promise<void> => {
      await cache.set(key, { status, headers, body: Buffer.concat(chunks) });
      current.add(key);
    };
    if (status === 404) await store();
    if (status !== 200 || body === null) return response;
    // The caller reads the body, under its limits of time and size. Only a whole one is stored.
    const copier = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        chunks.push(chunk);
        stream.enqueue(chunk);
      },
      flush: store,
    });
    return new Response(body.pipeThrough(copier), response);
  };

  return async (url, init) => {
    const key = `${scope} ${init.headers.accept} ${url}`;
    // A monorepo's packages ask for the same pages at once. `request` aborts its signal when it is done.
    const previous = turns.get(key);
    turns.set(key, new Promise((resolve) => init.signal.addEventListener("abort", resolve)));
    await previous;
    return answer(key, url, init);
  };
}
