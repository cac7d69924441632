/** Writes results piece by piece, since a million notes do not fit in one string. */

import { once } from "node:events";

import { neutralise } from "./terminal.js";

const BATCH = 1 << 16;
/** Entries lie no deeper than this in any result. */
const STREAMED_DEPTH = 4;

/** Resolves when all is written, or the reader has gone. */
export async function write(pieces: Iterable<string>): Promise<void> {
  let isClosed = false;
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    isClosed = true;
  });
  let batch = "";
  for (const piece of pieces) {
    if ((batch += piece).length < BATCH) continue;
    if (!process.stdout.write(batch)) await once(process.stdout, "drain").catch(() => undefined);
    if (isClosed) return;
    batch = "";
  }
  process.stdout.write(batch);
}

/** What `JSON.stringify(value, null, 2)` gives, with a line end. */
export function* json(value: unknown): Iterable<string> {
  yield* jsonPieces(value, 0);
  yield "\n";
}

function* jsonPieces(value: unknown, depth: number): Iterable<string> {
  const newline = `\n${"  ".repeat(depth)}`;
  const isList = Array.isArray(value);
  const members =
    typeof value === "object" && value !== null && depth < STREAMED_DEPTH ? Object.entries(value) : [];
  if (members.length === 0) {
    yield neutralise(JSON.stringify(value, null, 2)).replaceAll("\n", newline);
    return;
  }
  for (const [index, [key, member]] of members.entries()) {
    yield `${index > 0 ? "," : isList ? "[" : "{"}${newline}  ${isList ? "" : `"${key}": `}`;
    yield* jsonPieces(member, depth + 1);
  }
  yield newline + (isList ? "]" : "}");
}
