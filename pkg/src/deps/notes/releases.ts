/** One package's notes among a repository's releases. */

import { compareVersions } from "changelens";

import { baseName } from "../../files/paths.js";
import type { NoteSource } from "../../remote/types.js";
import type { Collection } from "./collection.js";
import { isInRange, isNameOf, isSame, simplify, type Wanted } from "./coverage.js";
import type { Home } from "./home.js";
import { isMainPackage } from "./repository.js";

/** `v1.2.0`, `@acme/ui@1.2.0`, `ui-v1.2.0`, `cmd/ui/v1.2.0`, `rel_1_2_0` or `v3`. */
const TAG = /^(.*?)[-_@/ ]?v?(\d+[._]\d.*|(?<=^v)\d+)$/i;
const NAMELESS = /^(|rel|releases?|version)$/;
const MAX_POINTER_LENGTH = 300;

type Release = NoteSource & { version: string };

const hasVersion = (releases: Release[], wanted: string): boolean =>
  releases.some(({ version }) => isSame(version, wanted));

/** Empty, or a link with a few words and no list: "See the changelog for details". */
const isBare = ({ text }: Release): boolean =>
  text.trim() === "" ||
  (text.length <= MAX_POINTER_LENGTH && /https?:/.test(text) && !/^\s*[-*] /m.test(text));

/** The releases of this package alone. A tag with no name is the main package's, or that of all in lockstep. */
export function ownReleases(
  all: NoteSource[],
  wanted: Wanted,
  repository: string,
  directory: string,
): Release[] {
  const named: Release[] = [];
  const plain: Release[] = [];
  for (const release of all) {
    const [, prefix, version] = TAG.exec(release.version ?? "") ?? [];
    if (prefix === undefined || version === undefined) continue;
    const own = { ...release, version: version.replaceAll("_", ".") };
    if (isNameOf(wanted.name, prefix) || (directory !== "" && isNameOf(directory, prefix))) named.push(own);
    else if (NAMELESS.test(simplify(prefix)) || isNameOf(baseName(repository), prefix)) plain.push(own);
  }
  const sharesTags =
    isMainPackage(wanted.name, repository) ||
    (named.length === 0 && (directory === "" || hasVersion(plain, wanted.to)));
  return [...named, ...plain.filter(({ version }) => sharesTags && !hasVersion(named, version))];
}

/** Adds the versions that are still missing. Returns the releases that are empty or only point elsewhere. */
export function addReleases(collection: Collection, own: Release[]): Release[] {
  const { wanted } = collection;
  const fresh = own.filter(({ version }) => isInRange(wanted, version) && !collection.covers(version));
  const bare = fresh.filter(isBare);
  if (bare.length > 0)
    collection.learn({ tagged: [...(wanted.tagged ?? []), ...bare.map(({ version }) => version)] });
  if (bare.length === fresh.length) return bare;
  // The last release before the range shows that none is missing after it.
  const earlier = own.filter(({ version }) => compareVersions(version, wanted.from) <= 0);
  const last = earlier.sort((a, b) => compareVersions(b.version, a.version)).slice(0, 1);
  collection.add([
    ...fresh.filter((release) => !bare.includes(release)),
    ...last.map((release) => ({ ...release, text: "" })),
  ]);
  return bare;
}

/** Reads pages, newest first, until they reach back past the range. Returns what `addReleases` does. */
export async function searchReleases(
  collection: Collection,
  { repository, directory }: Home,
): Promise<Release[]> {
  const { wanted } = collection;
  const all: NoteSource[] = [];
  let own: Release[] = [];
  try {
    for await (const { releases } of repository.releases()) {
      all.push(...releases);
      own = ownReleases(all, wanted, repository.name, directory);
      // A backport may be listed above the range, so it is the last release read that has to be below it.
      const isPast = compareVersions(own.at(-1)?.version ?? wanted.to, wanted.from) <= 0;
      if (isPast && hasVersion(own, wanted.to)) break;
    }
  } catch (error) {
    // The pages before one that fails still count.
    addReleases(collection, own);
    throw error;
  }
  const within = own.filter(({ version }) => isInRange(wanted, version)).length;
  collection.record(`the releases of ${repository.name}`, `${within || "none"} in the range`);
  return addReleases(collection, own);
}
