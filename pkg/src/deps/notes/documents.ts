/** Walks a package's documentation, for guides, changelogs and notes that have one file to a release. */

import { baseName, folderOf, joinPath } from "../../files/paths.js";
import { changelogNames, isDocument, readFollowing } from "../../remote/changelog-files.js";
import type { Collection } from "./collection.js";
import { isInRange } from "./coverage.js";
import { addReleases } from "./releases.js";
import type { Shelf } from "./shelf.js";

const RELEASE_FOLDER = /^(releases?|release[-_]?notes|whats[-_]?new|change[-_]?logs?|changes|news)$/i;
const OTHER_FOLDER = /^(docs?|guides?|source|en|migrat(e|ion|ing)|upgrad(e|ing))$/i;
/** At the top of a package, these would hold its code. */
const INNER_FOLDER = /^(src|build|content|about|project|community|development)$/i;
/** As in `doc/source/whatsnew`. Each folder costs a request. */
const MAX_DEPTH = 3;
const MAX_CHANGELOGS = 6;
const MAX_RELEASE_FILES = 50;

/** The paths of the documents at the top of a shelf and in the folders that are named for documentation. */
export async function documentsOn(shelf: Shelf, at = shelf.directory, depth = 0): Promise<string[]> {
  const paths: string[] = [];
  for (const name of await shelf.files.list(at)) {
    const path = joinPath(at, name);
    const isWalked =
      RELEASE_FOLDER.test(name) || OTHER_FOLDER.test(name) || (depth > 0 && INNER_FOLDER.test(name));
    if (isDocument(name) || /^UPGRAD(E|ING)$/.test(name)) paths.push(path);
    else if (depth < MAX_DEPTH && isWalked) paths.push(...(await documentsOn(shelf, path, depth + 1)));
  }
  return paths;
}

export async function searchDocuments(collection: Collection, shelf: Shelf): Promise<void> {
  const documents = await documentsOn(shelf);
  await searchInnerChangelogs(collection, shelf, documents);
  if (!collection.isComplete) await searchReleaseFiles(collection, shelf, documents);
}

/** Reads changelogs such as `docs/source/changes.rst`, which lie deeper than `changelogFiles` looks. */
async function searchInnerChangelogs(
  collection: Collection,
  shelf: Shelf,
  documents: string[],
): Promise<void> {
  const isInner = (path: string): boolean =>
    ![folderOf(path), folderOf(folderOf(path))].includes(shelf.directory);
  const paths = documents.filter(isInner);
  const names = changelogNames([...new Set(paths.map(baseName))]);
  const likeliest = names.flatMap((name) => paths.filter((path) => baseName(path) === name));
  for (const path of likeliest.slice(0, MAX_CHANGELOGS)) {
    const file = await readFollowing(shelf.files, path);
    if (file && file.pointsTo === undefined) collection.offer(shelf.source(file));
    if (collection.isComplete) return;
  }
}

/** Reads files such as `docs/releases/5.0.txt`. Past the limit, it prefers major and minor versions. */
async function searchReleaseFiles(collection: Collection, shelf: Shelf, documents: string[]): Promise<void> {
  const all = documents.flatMap((path) => {
    const version = /^v?(\d+(?:\.\d+)+)(?:-notes)?\.\w+$/.exec(baseName(path))?.[1];
    if (version === undefined || !RELEASE_FOLDER.test(baseName(folderOf(path)))) return [];
    return { path, release: { ...shelf.source({ path, text: "" }), version, prerelease: false } };
  });
  const isPatch = ({ release }: (typeof all)[number]): number =>
    Number(/^\d+\.\d+\.[1-9]/.test(release.version));
  const wanted = all
    .filter(
      ({ release }) => isInRange(collection.wanted, release.version) && !collection.covers(release.version),
    )
    .sort((a, b) => isPatch(a) - isPatch(b))
    .slice(0, MAX_RELEASE_FILES);
  if (wanted[0] === undefined) return;
  for (const { path, release } of wanted) release.text = (await shelf.files.read(path)) ?? "";
  addReleases(
    collection,
    all.map(({ release }) => release),
  );
  collection.record(
    shelf.source({ path: folderOf(wanted[0].path), text: "" }).name,
    `${wanted.length} in the range`,
  );
}
