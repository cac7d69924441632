/** Which files in a folder are its changelogs, and where a file that only points elsewhere leads. */

import { folderOf, joinPath, resolvePath } from "../files/paths.js";
import { RemoteError } from "./request.js";
import type { Folder } from "./types.js";

const ENDING = String.raw`(\.(md|mdx|markdown|rst|txt|adoc|rdoc))?$`;
const STEMS = [
  "change[-_]?logs?",
  "changes",
  "history",
  "release[-_]?notes",
  "releases",
  "news",
  "whats[-_]?new",
];
const CHANGELOGS = STEMS.map(
  (stem) => new RegExp(`^${stem}([-_.](v?\\d[\\dx.]*|old|archived?|pre.*))?${ENDING}`, "i"),
);
const USUAL_NAMES = [
  "CHANGELOG.md",
  "CHANGES.md",
  "CHANGES.rst",
  "CHANGELOG.rst",
  "HISTORY.md",
  "History.md",
];

/** A longer file has notes of its own. */
const MAX_POINTER_LENGTH = 1000;
const MAX_HOPS = 3;

export const isDocument = (name: string): boolean => /\.(md|mdx|markdown|rst|txt|adoc|rdoc)$/i.test(name);

/** The changelogs among a folder's names, the likeliest first. */
export function changelogNames(names: string[]): string[] {
  return CHANGELOGS.flatMap((pattern) =>
    names
      .filter((name) => pattern.test(name))
      .sort((a, b) => a.length - b.length || Number(a < b) - Number(a > b)),
  );
}

export interface ChangelogFile {
  path: string;
  text: string;
  /** The web address that the file points to, if that is all that it does. */
  pointsTo?: string | undefined;
}

/** Reads a file, or the one that it stands for: a symbolic link, an include, or "moved to". */
export async function readFollowing(
  folder: Folder,
  path: string,
  hops = 0,
): Promise<ChangelogFile | undefined> {
  const text = await folder.read(path);
  if (text === undefined) return undefined;
  const link = pointer(text);
  if (link === undefined || /^https?:/.test(link)) return { path, text, pointsTo: link };
  const next = resolvePath(folderOf(path), link.replace(/#.*/, ""));
  const followed = next && hops < MAX_HOPS ? await readFollowing(folder, next, hops + 1) : undefined;
  return followed ?? { path, text };
}

function pointer(text: string): string | undefined {
  if (text.length > MAX_POINTER_LENGTH || /^(#+ +|=+ +)?\[?(v|version )?\d+\.\d/im.test(text))
    return undefined;
  // A symbolic link is served as the path of its target.
  if (/^[\w.@/-]*[./][\w.@/-]+$/.test(text.trim())) return text.trim();
  const included = /(?:include::|\{include\}|--8<--) +"?([^\s"]+)/.exec(text)?.[1];
  // A file is of more use than the web page that is made from it.
  const links = linksIn(text);
  return included ?? links.find((link) => isDocument(link.replace(/#.*/, ""))) ?? links[0];
}

/** The addresses and paths in a text that look as if they lead to release notes. */
export function linksIn(text: string): string[] {
  return [...text.matchAll(/\]\(([^)\s]+)|(https?:\/\/[^\s<>)"`]*[^\s<>)"`.,])|`([\w./-]+\.(?:md|rst))`/g)]
    .map((match) => match[1] ?? match[2] ?? match[3] ?? "")
    .filter((link) => /change|release|history|news/i.test(link) && !/keepachangelog/.test(link));
}

/** The changelogs in `directory` and then in its `docs`, each read only when it is asked for. */
export async function* changelogFiles(
  folder: Folder,
  directory: string,
  isWanted: (name: string) => boolean = () => true,
): AsyncIterable<ChangelogFile> {
  let failure: RemoteError | undefined;
  const listed = await folder.list(directory).catch((error: unknown) => {
    // Files may still be readable where their list is not, as under GitHub's rate limit.
    if (!(error instanceof RemoteError && error.problem === "rate-limit")) throw error;
    failure = error;
    return USUAL_NAMES;
  });
  // A service may have the file and yet list nothing.
  const names = listed.length > 0 ? listed : USUAL_NAMES.slice(0, 1);
  const seen = new Set<string>();
  async function* among(at: string, candidates: string[]): AsyncIterable<ChangelogFile> {
    for (const name of changelogNames(candidates).filter(isWanted)) {
      const file = await readFollowing(folder, joinPath(at, name));
      if (file && file.text.trim() !== "" && seen.size < seen.add(file.path).size) yield file;
    }
  }
  yield* among(directory, names);
  if (failure) throw failure;
  for (const docs of names.filter((name) => /^(docs?|changelogs?)$/i.test(name))) {
    const at = joinPath(directory, docs);
    yield* among(at, await folder.list(at));
  }
}
