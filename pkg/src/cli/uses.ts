/** `--uses`: the user's own files, from files, patterns and directories. */

import { existsSync, readdirSync, readFileSync, statSync, type Dirent } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";

import type { SourceFile } from "../api.js";
import { decodeLoosely } from "../files/decode.js";
import { Gitignores } from "../files/gitignore.js";
import {
  isForeignFolder,
  isMadeByTool,
  MAX_CODE_BYTES,
  skippedSentence,
  whySkipped,
  type SkipReason,
} from "../files/own-code.js";
import { isOwnOutput } from "../files/own-output.js";
import { count, mebibytes } from "../present/numbers.js";
import { expand, nameOf, readBytes, relativePath } from "./input.js";
import { causeOf, Failure, STATUS } from "./status.js";

export interface Uses {
  /** Their paths are relative to the working directory. */
  files: SourceFile[];
  skipped: [path: string, reason: SkipReason][];
}

/**
 * A directory gives its own code, less what `.gitignore` lists. A file that is named is read whatever it is,
 * unless it is binary, our own output or among `changelogs`, the paths of the notes themselves.
 */
export async function readUses(
  operands: readonly string[],
  changelogs: readonly string[] = [],
): Promise<Uses> {
  const collector = new Collector(changelogs);
  for (const path of operands.flatMap(expand)) {
    if (existsSync(path) && statSync(path).isDirectory()) collector.addDirectory(resolve(path));
    else collector.addFile(path === "-" ? nameOf(path) : relativePath(path), await readBytes(path));
  }
  return collector.finish();
}

/** Like `readUses`, for what the user named. Searching no file at all must not pass for finding nothing. */
export async function readCode(paths: string[], changelogs: readonly string[] = []): Promise<Uses> {
  const uses = await readUses(paths, changelogs);
  if (uses.files.length > 0) return uses;
  const skipped = skippedSentence(uses.skipped) ?? "";
  throw new Failure(STATUS.input, `--uses ${paths.join(" ")}: no file to search. ${skipped}`.trim());
}

class Collector {
  readonly #changelogs: Set<string>;
  readonly #files = new Map<string, string>();
  readonly #skipped = new Map<string, SkipReason>();
  #bytes = 0;

  constructor(changelogs: readonly string[]) {
    this.#changelogs = new Set(changelogs.map(relativePath));
  }

  addFile(path: string, bytes: Uint8Array): void {
    if (this.#files.has(path)) return;
    const text = this.#changelogs.has(path) ? null : decodeLoosely(bytes);
    if (text === null) {
      this.#skipped.set(path, this.#changelogs.has(path) ? "changelog" : "binary");
      return;
    }
    if (isOwnOutput(text)) {
      this.#skipped.set(path, "output");
      return;
    }
    this.#files.set(path, text);
    if ((this.#bytes += bytes.length) <= MAX_CODE_BYTES) return;
    const sum = `${count(this.#files.size, "file")} up to ${path} are ${mebibytes(this.#bytes)}`;
    throw new Failure(STATUS.input, `--uses: the ${sum}, over the limit of 512 MiB; name fewer directories`);
  }

  addDirectory(directory: string): void {
    try {
      this.#walk(directory, ...rulesAbove(directory));
    } catch (error) {
      const { path } = error as NodeJS.ErrnoException;
      // A file that cannot be read may be the one that is affected.
      throw path === undefined
        ? error
        : new Failure(STATUS.input, `${relativePath(path)}: ${causeOf(error)}`);
    }
  }

  /** `inTree` is the directory's path as `rules` know it. */
  #walk(directory: string, rules: Gitignores, inTree: string): void {
    addRules(rules, inTree, join(directory, ".gitignore"));
    for (const child of readdirSync(directory, { withFileTypes: true }).sort((a, b) =>
      a.name < b.name ? -1 : 1,
    )) {
      const path = join(directory, child.name);
      const childInTree = inTree === "" ? child.name : `${inTree}/${child.name}`;
      if (isForeignFolder(child.name) || rules.ignoresItself(childInTree, child.isDirectory())) continue;
      if (!child.isDirectory()) this.#visit(path, child);
      else if (!isMadeByTool(child.name, (file) => existsSync(join(path, file))))
        this.#walk(path, rules, childInTree);
    }
  }

  #visit(path: string, child: Dirent): void {
    const stats = child.isSymbolicLink() && !existsSync(path) ? null : statSync(path);
    if (!stats?.isFile() && !child.isSymbolicLink()) return;
    const reason = stats?.isFile() ? whySkipped(child.name, stats.size) : "link";
    if (reason === null) this.addFile(relativePath(path), readFileSync(path));
    else this.#skipped.set(relativePath(path), reason);
  }

  finish(): Uses {
    return {
      files: Array.from(this.#files, ([path, text]) => ({ path, text })),
      skipped: [...this.#skipped].filter(([path]) => !this.#files.has(path)),
    };
  }
}

function addRules(rules: Gitignores, folder: string, file: string): void {
  if (existsSync(file) && statSync(file).isFile()) rules.add(folder, decodeLoosely(readFileSync(file)) ?? "");
}

/** The rules of the repository around a directory, and its path there. Naming an ignored directory overrules them. */
function rulesAbove(directory: string): [rules: Gitignores, inTree: string] {
  const above: string[] = [];
  let root = directory;
  while (!existsSync(join(root, ".git"))) {
    if (root === dirname(root)) return [new Gitignores(), ""];
    above.push((root = dirname(root)));
  }
  const inTree = (path: string): string => relative(root, path).replaceAll(sep, "/");
  const rules = new Gitignores();
  addRules(rules, "", join(root, ".git", "info", "exclude"));
  for (const folder of above) addRules(rules, inTree(folder), join(folder, ".gitignore"));
  const isIgnored = above.length > 0 && rules.ignores(`${inTree(directory)}/.gitignore`);
  return isIgnored ? [new Gitignores(), ""] : [rules, inTree(directory)];
}
