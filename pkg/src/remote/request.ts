/** One request, with a time limit and a size limit. */

import { decode } from "../files/decode.js";
import type { Remote } from "./types.js";

export const MAX_REPLY_BYTES = 32 << 20;
const TIMEOUT = 20_000;
/** A reply that trickles in is given this many timeouts in all. */
const PATIENCE = 6;

/** Its message is a sentence for people, and names no option of any front end. */
export class RemoteError extends Error {
  readonly problem: "address" | "unreachable" | "timeout" | "missing" | "rate-limit" | "refused" | "content";

  constructor(problem: RemoteError["problem"], message: string) {
    super(message);
    this.problem = problem;
  }
}

export interface Reply {
  text: string;
  headers: Headers;
}

/** Turns a 404 into undefined. */
export function unlessMissing(error: unknown): undefined {
  if (!(error instanceof RemoteError && error.problem === "missing")) throw error;
}

export async function request(remote: Remote, url: string, accept = "*/*"): Promise<Reply> {
  const { host } = new URL(url);
  const { fetch, signal, timeout = TIMEOUT } = remote;
  signal?.throwIfAborted();
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  signal?.addEventListener("abort", stop);
  const deadline = setTimeout(stop, timeout * PATIENCE);
  let silence = setTimeout(stop, timeout);
  try {
    const response = await fetch(url, {
      headers: { accept },
      signal: controller.signal,
      credentials: "omit",
    });
    if (!response.ok) throw refusal(response, host);
    const bytes = await readBody(response, (length) => {
      clearTimeout(silence);
      silence = setTimeout(stop, timeout);
      remote.onProgress?.(length);
    });
    return { text: textOf(bytes), headers: response.headers };
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof RemoteError) throw error;
    if (controller.signal.aborted) throw new RemoteError("timeout", `${host} did not answer in time.`);
    throw new RemoteError("unreachable", `Could not read from ${host}.`);
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
    signal?.removeEventListener("abort", stop);
    // Closes a reply that was not read to its end.
    stop();
  }
}

async function readBody(response: Response, onChunk: (length: number) => void): Promise<Uint8Array> {
  const tooLarge = new RemoteError("content", "The reply is over the limit of 32 MiB.");
  if (Number(response.headers.get("content-length")) > MAX_REPLY_BYTES) throw tooLarge;
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let length = 0; ;) {
    const chunk = (await reader?.read())?.value;
    if (chunk === undefined) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    if ((length += chunk.length) > MAX_REPLY_BYTES) throw tooLarge;
    chunks.push(chunk);
    onChunk(length);
  }
}

export function textOf(bytes: Uint8Array): string {
  try {
    return decode(bytes);
  } catch (error) {
    throw new RemoteError("content", `The reply cannot be read: ${(error as Error).message}.`);
  }
}

/** When a reply that enforces a rate limit allows the next request, in milliseconds; null for other replies. */
export function limitedUntil({ status, headers }: Response): number | null {
  if (status !== 403 && status !== 429) return null;
  const wait = Number.parseInt(headers.get("retry-after") ?? "");
  if (wait >= 0) return Date.now() + wait * 1000;
  const isSpent = headers.get("x-ratelimit-remaining") === "0";
  const reset = Number(headers.get("x-ratelimit-reset")) * 1000;
  if (isSpent && reset > 0) return reset;
  // Where no time is given, GitHub asks for a minute.
  return isSpent || status === 429 ? Date.now() + 60_000 : null;
}

export function rateLimit(host: string, until: number): RemoteError {
  const minutes = Math.max(Math.ceil((until - Date.now()) / 60_000), 1);
  return new RemoteError("rate-limit", `The rate limit of ${host} is reached. Try again in ${minutes} min.`);
}

function refusal(response: Response, host: string): RemoteError {
  const { status } = response;
  const until = limitedUntil(response);
  if (until !== null) return rateLimit(host, until);
  if (status === 404 || status === 410)
    return new RemoteError("missing", `${host} has nothing at that address (${status}), or it is private.`);
  if (status === 401 || status === 403)
    return new RemoteError("refused", `${host} refused the request (${status}): it needs a valid login.`);
  return new RemoteError("refused", `${host} answered with an error (${status}). Try again later.`);
}

export function parseJson({ text }: Reply): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new RemoteError("content", "The reply is not the JSON that the service should send.");
  }
}

/** Each page of a list, by the `Link` header, which GitHub and GitLab both send. */
export async function* pages(
  remote: Remote,
  first: string,
  accept?: string,
): AsyncIterable<{ items: unknown[]; hasMore: boolean }> {
  const seen = new Set<string>();
  for (let url: string | undefined = first; url !== undefined;) {
    seen.add(url);
    const reply = await request(remote, url, accept);
    const items = parseJson(reply);
    if (!Array.isArray(items))
      throw new RemoteError("content", "The reply is not the list that was asked for.");
    const next = /<([^>]+)>;\s*rel="next"/.exec(reply.headers.get("link") ?? "")?.[1];
    const isUsable = next?.startsWith(`${new URL(first).origin}/`) && !seen.has(next);
    url = isUsable && seen.size < MAX_PAGES ? next : undefined;
    yield { items, hasMore: next !== undefined };
  }
}

/** GitHub lists no more than 1,000 releases. */
const MAX_PAGES = 10;

/** A file of notes, which an empty reply or a web page is not. */
export function checkNotes(text: string, type = ""): string {
  if (text.trim() === "") throw new RemoteError("content", "The file at that address is empty.");
  if (type.startsWith("text/html") || /^\s*(<\?xml[^>]*>\s*)?(<!doctype html|<html[\s>])/i.test(text))
    throw new RemoteError("content", "That address is a web page, not a file of notes.");
  return text;
}
