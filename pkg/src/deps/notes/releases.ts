/** One package's notes among a repository's releases. */

import { compareVersions } from "changelens";

import { baseName } from "../../files/paths.js";
import type { NoteSource, Repository } from "../../remote/types.js";
import type { Collection } from "./collection.js";
import { isInRange, isNameOf, isSame, simplify } from "./coverage.js";

const PLAIN_PREFIX = /^(|rel|release|releases\/?|version)$/;
/** One line or two with a link, and no list: "See the changelog for details". */
const POINTER = /^(?!.*^\s*[-*] )(?=.*https?:).{0,300}$/ms;

interface Tagged {
  prefix: string;
  source: NoteSource & { version: string };
}

/** `v1.2.0`, `@acme/ui@1.2.0`, `ui-v1.2.0`, `cmd/ui/v1.2.0` or `rel_1_2_0`. */
function readTag(release: NoteSource): Tagged[] {
  const [, prefix, version] = /^(.*?)[-_@/ ]?v?(\d+[._]\d.*|(?<=^v)\d+)$/i.exec(release.version ?? "") ?? [];
  if (prefix === undefined || version === undefined) return [];
  return [{ prefix, source: { ...release, version: version.replaceAll("_", ".") } }];
}

/** The releases of this package alone. A tag with no name is the main package's, or that of all in lockstep. */
export function ownReleases(
  all: NoteSource[],
  { wanted }: Collection,
  repository: string,
  directory: string,
) {
  const tags = all.flatMap(readTag);
  const isNamed = ({ prefix }: Tagged): boolean =>
    isNameOf(wanted.name, prefix) || (directory !== "" && isNameOf(directory, prefix));
  const plain = tags.filter(
    ({ prefix }) => PLAIN_PREFIX.test(simplify(prefix)) || (directory === "" && isNameOf(repository, prefix)),
  );
  const named = tags.filter(isNamed);
  const has = (among: Tagged[], version: string) =>
    among.some(({ source }) => isSame(source.version, version));
  const isMain = directory === "" || isNameOf(wanted.name, baseName(repository));
  const sharesTags =
    named.length === 0 ? isMain || has(plain, wanted.to) : isNameOf(wanted.name, baseName(repository));
  const others = plain.filter(({ source }) => sharesTags && !has(named, source.version));
  return [...named, ...others].map(({ source }) => source);
}

/** Adds the versions that are still missing. Returns the releases that only point elsewhere. */
export function addReleases(collection: Collection, own: Tagged["source"][]): NoteSource[] {
  const { wanted } = collection;
  const fresh = own.filter(({ version }) => isInRange(wanted, version) && !collection.covers(version));
  const useful = fresh.filter(({ text }) => text.trim() !== "" && !POINTER.test(text.trim()));
  // The last release before the range shows that none is missing after it.
  const earlier = own.filter(({ version }) => compareVersions(version, wanted.from) <= 0);
  const last = earlier.sort((a, b) => compareVersions(b.version, a.version)).slice(0, 1);
  if (useful.length > 0) collection.add([...useful, ...last.map((release) => ({ ...release, text: "" }))]);
  const bare = fresh.filter((release) => !useful.includes(release));
  collection.lack(bare.map(({ version }) => version));
  return bare;
}

/** Reads pages, newest first, until they reach back past the range. */
export async function searchReleases(collection: Collection, repository: Repository, directory: string) {
  const { wanted } = collection;
  const all: NoteSource[] = [];
  let own: Tagged["source"][] = [];
  let pointers: NoteSource[] = [];
  try {
    for await (const { releases } of repository.releases()) {
      all.push(...releases);
      own = ownReleases(all, collection, repository.name, directory);
      // A backport may be listed above the range, so the oldest release so far has to be below it.
      const oldest = own.at(-1)?.version;
      const hasTarget = own.some(({ version }) => isSame(version, wanted.to));
      if (hasTarget && oldest !== undefined && compareVersions(oldest, wanted.from) <= 0) break;
    }
  } finally {
    // The pages before one that fails still count.
    pointers = addReleases(collection, own);
  }
  const within = own.filter(({ version }) => isInRange(wanted, version)).length;
  collection.record(`the releases of ${repository.name}`, `${within || "none"} in the range`);
  return pointers;
}
