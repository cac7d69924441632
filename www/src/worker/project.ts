/** Reads the reader's own code from their project's folder. */

import type { SourceFile } from "changelens";
import pLimit from "p-limit";

import { decodeLoosely } from "../../../pkg/src/files/decode.js";
import { Gitignores } from "../../../pkg/src/files/gitignore.js";
import {
  isForeignFolder,
  isMadeByTool,
  MAX_CODE_BYTES,
  skippedSentence,
  whySkipped,
  type SkipReason,
} from "../../../pkg/src/files/own-code.js";
import { isOwnOutput } from "../../../pkg/src/files/own-output.js";
import { baseName, joinPath } from "../../../pkg/src/files/paths.js";
import { count, mebibytes } from "../../../pkg/src/present/numbers.js";
import type { Folder } from "../../../pkg/src/remote/types.js";
import { reasonOf } from "../format.js";
import type { Project } from "../work.js";

/** Few enough that the page's thread, which hands over each file and listing, stays free for the reader. */
const REQUESTS_AT_ONCE = 8;
const FILES_BETWEEN_REPORTS = 250;

export interface ReadProject {
  /** All of it, with the installed packages. */
  folder: Folder;
  /** Its own code, by path. */
  files: SourceFile[];
  skipped: string | null;
  error: string | null;
}

const textIn = async (blob: Blob): Promise<string | null> =>
  decodeLoosely(new Uint8Array(await blob.arrayBuffer()));

function asFolder(project: Project): Folder {
  return {
    list: async (path) => (await project.list(path)).map(({ name }) => name),
    async read(path) {
      const blob = await project.file(path);
      return (blob && (await textIn(blob))) ?? undefined;
    },
  };
}

export async function readProject(
  project: Project,
  signal: AbortSignal,
  report: (progress: string) => void,
): Promise<ReadProject> {
  const folder = asFolder(project);
  const rules = new Gitignores();
  const limit = pLimit(REQUESTS_AT_ONCE);
  const files: SourceFile[] = [];
  const skipped = new Map<string, SkipReason>();
  let bytes = 0;

  async function read(path: string): Promise<SkipReason | null> {
    const blob = await project.file(path);
    if (!blob) return "unreadable";
    const reason = whySkipped(path, blob.size);
    if (reason) return reason;
    bytes += blob.size;
    const text = await textIn(blob);
    if (text === null) return "binary";
    if (isOwnOutput(text)) return "output";
    if (files.push({ path, text }) % FILES_BETWEEN_REPORTS === 0)
      report(`Read ${count(files.length, "file")}…`);
    return null;
  }

  async function visit(path: string): Promise<void> {
    signal.throwIfAborted();
    if (bytes > MAX_CODE_BYTES)
      throw new Error(`its code is over the limit of ${mebibytes(MAX_CODE_BYTES)}. Choose a smaller folder`);
    const reason = whySkipped(path) ?? (await read(path).catch(() => "unreadable" as const));
    if (reason) skipped.set(path, reason);
  }

  async function walk(at: string): Promise<void> {
    signal.throwIfAborted();
    const items = await limit(() => project.list(at));
    const has = (file: string): boolean => items.some(({ name }) => name === file);
    if (at !== "" && isMadeByTool(baseName(at), has)) return;
    if (has(".gitignore")) rules.add(at, (await folder.read(joinPath(at, ".gitignore"))) ?? "");
    const visits = items.flatMap(({ name, isFolder }) => {
      const path = joinPath(at, name);
      if (isForeignFolder(name) || rules.ignoresItself(path, isFolder)) return [];
      return isFolder ? walk(path) : limit(visit, path);
    });
    await Promise.all(visits);
  }

  try {
    await walk("");
  } catch (error) {
    return { folder, files: [], skipped: null, error: reasonOf(error) };
  }
  files.sort((a, b) => (a.path < b.path ? -1 : 1));
  return { folder, files, skipped: skippedSentence(skipped), error: null };
}
