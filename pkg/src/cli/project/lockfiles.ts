/** The pairs of lockfiles to compare: two that were named, or those that differ from a commit. */

import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

import { globSync } from "tinyglobby";

import type { SourceFile } from "../../api.js";
import type { Lockfile } from "../../deps/compare.js";
import { formatByName, formatOf } from "../../deps/lockfiles/index.js";
import type { PackageChange } from "../../deps/types.js";
import { decodeLoosely } from "../../files/decode.js";
import { isForeignFolder } from "../../files/own-code.js";
import { baseName, folderOf, joinPath } from "../../files/paths.js";
import { strings, table } from "../../files/shape.js";
import type { Location } from "../finding.js";
import { readText, relativePath } from "../input.js";
import { lineFinder } from "../locate.js";
import { Failure, STATUS } from "../status.js";
import { Commit, type FileChange } from "./git.js";

const UNREAD = /^(bun\.lockb?|deno\.lock|Pipfile\.lock|pdm\.lock|pylock\.toml)$/;
/** What lockfiles write between a package's name and its locked version. */
const BEFORE_VERSION = /(?:": \{|",?|@.*:)\s+"?version"?(?::| =)? "?|[@/]| \(?|==/y;

/** Paths are relative to the working directory. */
export interface Pair {
  before: Lockfile;
  after: Lockfile;
}

export interface Pairs {
  pairs: Pair[];
  /** Changed lockfiles of a sort that cannot be read. */
  unread: string[];
}

export async function namedPair(oldPath: string, newPath: string): Promise<Pairs> {
  const read = async (path: string): Promise<Lockfile> => {
    const file = { path: path === "-" ? path : relativePath(path), text: await readText(path) };
    // A copy that stands alone belongs to the project in the working directory.
    const own = manifestsIn(folderOf(file.path), file);
    const borrowed = () =>
      manifestsIn("", file).map(({ path, text }) => ({ path: joinPath(folderOf(file.path), path), text }));
    return { ...file, manifests: own.length > 0 ? own : borrowed() };
  };
  return { pairs: [{ before: await read(oldPath), after: await read(newPath) }], unread: [] };
}

/** The lockfile `only`, or else all that are in, under or above the working directory. */
export async function changedPairs(base: string, only: string | undefined): Promise<Pairs> {
  const commit = await Commit.find(base);
  const changes = await commit.changes();
  const isWanted = (path: string): boolean =>
    only === undefined ? isNear(path) && formatByName(path) !== undefined : path === relativePath(only);
  const wanted = joinSwitches(changes.filter(({ was, is }) => isWanted(is ?? was ?? "")));
  if (wanted.length === 0 && !(await commit.files()).some(isWanted)) {
    const cause =
      only === undefined ? "git tracks no lockfile here that can be read" : `${only}: git does not track it`;
    throw new Failure(STATUS.input, `${cause}; name the old lockfile and the new`);
  }

  const formerly = async (file: SourceFile): Promise<SourceFile> => {
    const { was } = changes.find(({ is }) => is === file.path) ?? {};
    return was ? { ...file, text: await commit.read(was) } : file;
  };
  const pairs: Pair[] = [];
  for (const { was, is } of wanted) {
    const path = is ?? was ?? "";
    const after = { path, text: is === null ? "" : await readText(is) };
    const before = { path: was ?? path, text: was === null ? "" : await commit.read(was) };
    const [old, manifests] = [before, after].map((file) => manifestsIn(folderOf(file.path), file));
    pairs.push({
      before: { ...before, manifests: await Promise.all((old ?? []).map(formerly)) },
      after: { ...after, manifests },
    });
  }
  const unread = changes.flatMap(({ is }) =>
    !only && is && isNear(is) && UNREAD.test(baseName(is)) ? is : [],
  );
  return { pairs, unread };
}

/** The line on which a lockfile lists a package; its first, if it no longer does. */
export function packageLocator({ path, text }: SourceFile): (change: PackageChange) => Location {
  const lineAt = lineFinder(text);
  return ({ name, to }) => {
    for (let at = text.indexOf(name); at >= 0 && to !== null; at = text.indexOf(name, at + 1)) {
      BEFORE_VERSION.lastIndex = at + name.length;
      const isListed = BEFORE_VERSION.test(text) && text.startsWith(to, BEFORE_VERSION.lastIndex);
      if (isListed && !/[\w-]/.test(text[at - 1] ?? "")) return { path, line: lineAt(at) };
    }
    return { path, line: 1 };
  };
}

function isNear(path: string): boolean {
  const folders = path.split("/").slice(0, -1);
  const isInstalled = folders.some((folder) => isForeignFolder(folder) || folder === "vendor");
  return !isInstalled && (folders[0] !== ".." || folders.every((folder) => folder === ".."));
}

/** A project that moves to another package manager loses one lockfile and gains another. */
function joinSwitches(changes: FileChange[]): FileChange[] {
  const slot = (path: string): string => `${folderOf(path)} ${formatByName(path)?.ecosystem}`;
  const gone = new Set(changes.filter(({ is }) => is === null));
  const rest = changes
    .filter((change) => !gone.has(change))
    .map((change) => {
      const old =
        change.was === null && [...gone].find(({ was }) => slot(was ?? "") === slot(change.is ?? ""));
      return old && gone.delete(old) ? { ...change, was: old.was } : change;
    });
  return [...rest, ...gone];
}

/** The manifest that a lockfile needs beside it, and those of its workspace. */
function manifestsIn(folder: string, lockfile: SourceFile): SourceFile[] {
  const name = formatOf(lockfile)?.manifest;
  if (name === undefined || !existsSync(joinPath(folder, name))) return [];
  const read = (relative: string): SourceFile => {
    const path = joinPath(folder, relative);
    return { path, text: decodeLoosely(readFileSync(path)) ?? "" };
  };
  const root = read(name);
  const patterns = workspacesOf(root.text).map((pattern) => `${pattern}/${name}`);
  return [root, ...globSync(patterns, { cwd: resolve(folder), ignore: ["**/node_modules"] }).map(read)];
}

function workspacesOf(manifest: string): string[] {
  try {
    const { workspaces } = table(JSON.parse(manifest));
    return [...strings(workspaces), ...strings(table(workspaces).packages)];
  } catch {
    return [];
  }
}
