/** Files and standard input to text. */

import { createReadStream, existsSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";

import { globSync, isDynamicPattern } from "tinyglobby";

import { dependencyFileType } from "../deps/recognise.js";
import { decode } from "../files/decode.js";
import { causeOf, Failure, misuse, STATUS } from "./status.js";

export const MAX_BYTES = 32 << 20;

export interface Changelog {
  /** The path or address to show. */
  name: string;
  text: string;
  /** Of notes that have no release heading. */
  version?: string | undefined;
  /** To give a bare `#123` its address. */
  repository?: string | undefined;
}

export const nameOf = (path: string): string => (path === "-" ? "standard input" : path);

/** From the working directory, with `/`. */
export const relativePath = (path: string): string => relative("", path).replaceAll(sep, "/");

export async function readBytes(path: string): Promise<Buffer> {
  if (path === "-" && process.stdin.isTTY) throw misuse("name a file, or pipe the text in");
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of (path === "-"
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((length += chunk.length) > MAX_BYTES) throw new Error("over the limit of 32 MiB");
    }
  } catch (error) {
    throw new Failure(STATUS.input, `${nameOf(path)}: ${causeOf(error)}`);
  }
  return Buffer.concat(chunks);
}

export async function readText(path: string): Promise<string> {
  const bytes = await readBytes(path);
  try {
    return decode(bytes);
  } catch (error) {
    throw new Failure(STATUS.input, `${nameOf(path)}: ${causeOf(error)}`);
  }
}

/** The paths that an operand stands for. Windows' shells leave it to the program to expand `*`. */
export function expand(operand: string): string[] {
  const pattern = operand.replaceAll(sep, "/");
  if (existsSync(operand) || !isDynamicPattern(pattern)) return [operand];
  const options = { onlyFiles: false, expandDirectories: false, absolute: isAbsolute(operand) };
  const paths = globSync(pattern, options).sort();
  if (paths.length === 0) throw new Failure(STATUS.input, `${operand}: no file matches`);
  return paths;
}

export async function readChangelog(path: string, version?: string): Promise<Changelog> {
  const name = nameOf(path);
  const text = await readText(path);
  // A download that failed upstream must not pass for a release with no changes.
  if (text.trim() === "") throw new Failure(STATUS.input, `${name}: empty`);
  const type = dependencyFileType({ path: path === "-" ? "" : relativePath(path), text });
  if (type !== null)
    throw new Failure(
      STATUS.input,
      `${name}: a ${type}, not a changelog; changelens deps compares lockfiles`,
    );
  return { name, text, version };
}

/** Takes `VERSION=FILE` apart, unless a file has that very name. */
export function splitVersion(operand: string): { path: string; version: string | undefined } {
  const [, version, path = operand] = existsSync(operand) ? [] : (/^(v?\d[^=/]*)=(.+)$/i.exec(operand) ?? []);
  return { path, version };
}

/** Reads `FILE` and `VERSION=FILE` operands, or standard input if there are none. */
export async function readChangelogs(operands: string[]): Promise<Changelog[]> {
  const changelogs: Changelog[] = [];
  for (const operand of operands.length > 0 ? operands : ["-"]) {
    const { path: pattern, version } = splitVersion(operand);
    for (const path of expand(pattern)) changelogs.push(await readChangelog(path, version));
  }
  return changelogs;
}
