/** Files and standard input to text. */

import { createReadStream, existsSync } from "node:fs";

import type { Diagnostic } from "../api.js";
import { Failure, misuse, STATUS } from "./status.js";

const MAX_BYTES = 32 << 20;
const CAUSES: Record<string, string> = {
  ENOENT: "no such file",
  EISDIR: "a directory; name the files in it",
  EACCES: "permission denied",
};

export interface Changelog {
  name: string;
  text: string;
  version: string | undefined;
}

const nameOf = (path: string): string => (path === "-" ? "standard input" : path);

export async function readText(path: string): Promise<string> {
  if (path === "-" && process.stdin.isTTY) throw misuse("name a file, or pipe the text in");
  const refusal = (cause: string): Failure => new Failure(STATUS.input, `${nameOf(path)}: ${cause}`);
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of (path === "-"
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((length += chunk.length) > MAX_BYTES) break;
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw refusal(CAUSES[code] ?? message);
  }
  if (length > MAX_BYTES) throw refusal("over the limit of 32 MiB");
  const bytes = Buffer.concat(chunks);
  if (bytes.includes(0)) throw refusal("a binary file, or UTF-16 text; save it as UTF-8");
  return bytes.toString("utf8");
}

/** Reads `FILE` and `VERSION=FILE` operands, or standard input if there are none. */
export async function readChangelogs(operands: string[]): Promise<Changelog[]> {
  const changelogs: Changelog[] = [];
  for (const operand of operands.length > 0 ? operands : ["-"]) {
    const named = existsSync(operand) ? null : /^(v?\d[^=/]*)=(.+)$/i.exec(operand);
    const path = named?.[2] ?? operand;
    const text = await readText(path);
    // A download that failed upstream must not pass for a release with no changes.
    if (text.trim() === "") throw new Failure(STATUS.input, `${nameOf(path)}: empty`);
    changelogs.push({ name: nameOf(path), text, version: named?.[1] });
  }
  return changelogs;
}

/** Puts the file and line before each message. It counts on from the last, as they mostly come in order. */
export function locator({ name, text }: Changelog): <T extends Diagnostic>(diagnostic: T) => T {
  let [offset, line] = [0, 1];
  return (diagnostic) => {
    const { message, span } = diagnostic;
    if (span === null) return { ...diagnostic, message: `${name}: ${message}` };
    if (span.start < offset) [offset, line] = [0, 1];
    line += text.slice(offset, span.start).split(/\r\n?|\n/).length - 1;
    offset = span.start;
    return { ...diagnostic, message: `${name}:${line}: ${message}` };
  };
}
