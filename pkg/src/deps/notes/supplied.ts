/** Sorts out what the user gave for a package: changelogs, a repository's releases, and guides. */

import { parse } from "changelens";

import type { NoteSource } from "../../remote/types.js";
import type { Collection } from "./collection.js";
import { addReleases, ownReleases } from "./releases.js";

/** `isWhole` takes the user's word that notes with no version are about the whole range. */
export function takeSupplied(
  collection: Collection,
  supplied: NoteSource[],
): { guides: NoteSource[]; isWhole: boolean } {
  const { wanted } = collection;
  const releases = supplied.filter(({ prerelease }) => prerelease !== undefined);
  addReleases(collection, ownReleases(releases, wanted, releases[0]?.repository ?? "", ""));

  const guides: NoteSource[] = [];
  let isWhole = false;
  for (const source of supplied.filter(({ prerelease }) => prerelease === undefined)) {
    if (source.version !== undefined) {
      guides.push(source);
    } else if (hasOnlyUnversionedNotes(source)) {
      guides.push({ ...source, version: wanted.to });
      isWhole = true;
    } else {
      collection.offer(source);
    }
  }
  return { guides, isWhole };
}

function hasOnlyUnversionedNotes({ text }: NoteSource): boolean {
  const { releases } = parse(text);
  return releases.length > 0 && releases.every(({ version }) => version === null);
}
