/** Two lockfiles to the packages that differ. */

import { checkString, mistake } from "../arguments.js";
import type { SourceFile } from "../upgrade-types.js";
import type { Dependent, Locked, LockfileFormat, Manifest } from "./lockfiles/format.js";
import { FORMATS, formatOf, readLockfile, unreadable } from "./lockfiles/index.js";
import { baseName, folderOf, isWithin } from "../files/paths.js";
import { groupBy, isTable } from "../files/shape.js";
import type { PackageChange } from "./types.js";

/** A lockfile, with any files of its project that may be the manifests that it was made from. */
export interface Lockfile extends SourceFile {
  manifests?: readonly SourceFile[] | undefined;
}

/** A change, with all that the lockfiles say about both sides. */
export interface LockedChange extends PackageChange {
  before: Locked | null;
  after: Locked | null;
  /** The parts of the project for which it changed. */
  dependents: Dependent[];
  /** Those that depend on another version of it. */
  bystanders: Dependent[];
}

export interface Comparison {
  changes: LockedChange[];
  /** The packages whose range changed, in a file that does not pin them. */
  unpinned: string[];
}

type Pair = Pick<LockedChange, "before" | "after" | "dependents">;

/**
 * The packages that were updated, added or removed, by name. The project's own packages are left out. A text
 * that is empty stands for a lockfile that does not exist.
 *
 * @throws If a file is no lockfile, is broken or has a merge conflict, or the two are of different ecosystems.
 */
export function compareLockfiles(before: SourceFile, after: SourceFile): PackageChange[] {
  return compare(checkFile("before", before), checkFile("after", after)).changes.map(publicChange);
}

export function publicChange({ name, ecosystem, from, to, direct }: PackageChange): PackageChange {
  return { name, ecosystem, from, to, direct };
}

function checkFile(name: string, file: unknown): SourceFile {
  if (!isTable(file)) throw mistake(name, "{ path, text }", file);
  return { path: checkString(`${name}.path`, file.path), text: checkString(`${name}.text`, file.text) };
}

export function compare(before: Lockfile, after: Lockfile): Comparison {
  const [oldFormat, newFormat] = [formatFor(before, after), formatFor(after, before)];
  const { ecosystem } = newFormat;
  if (oldFormat.ecosystem !== ecosystem)
    throw unreadable(after.path, `is a ${newFormat.title}, but ${before.path} is a ${oldFormat.title}`);
  const [old, now] = [versionsByName(before, oldFormat), versionsByName(after, newFormat)];

  const comparison: Comparison = { changes: [], unpinned: [] };
  for (const family of [...new Set([...old.keys(), ...now.keys()])].sort()) {
    for (const pair of pairUp(old.get(family) ?? [], now.get(family) ?? [])) {
      const sides = [pair.before, pair.after].filter((side) => side !== null);
      const name = sides.at(-1)?.name ?? family;
      const own = new Set(pair.dependents);
      const all = (now.get(family) ?? []).flatMap(({ dependents }) => dependents ?? []);
      const bystanders = all.filter((dependent) => !own.has(dependent));
      if (sides.some(({ origin }) => origin !== "path" && origin !== "unpinned"))
        comparison.changes.push({
          name,
          ecosystem,
          ...spell(pair),
          direct: isDirect(pair),
          ...pair,
          bystanders,
        });
      else if (sides.some(({ origin }) => origin === "unpinned")) comparison.unpinned.push(name);
    }
  }
  return comparison;
}

function formatFor(file: SourceFile, other: SourceFile): LockfileFormat {
  const format = formatOf(file) ?? (file.text.trim() === "" ? formatOf(other) : undefined);
  if (format) return format;
  throw unreadable(file.path, `is none of ${FORMATS.map(({ title }) => title).join(", ")}`);
}

function manifestsOf({ path, manifests = [] }: Lockfile, format: LockfileFormat): Manifest[] {
  const root = folderOf(path);
  return manifests
    .filter((file) => baseName(file.path) === format.manifest && isWithin(root, file.path))
    .map((file) => ({ folder: folderOf(file.path).slice(root.length).replace(/^\//, ""), text: file.text }));
}

const identity = ({ version, commit }: Locked): string => `${version} ${commit ?? ""}`;

/** This order only pairs versions up; `compareVersions` would bring the WebAssembly into this entry. */
const naturalOrder = /* @__PURE__ */ new Intl.Collator("en", { numeric: true });

/** Each package's distinct versions, lowest first. */
function versionsByName(file: Lockfile, format: LockfileFormat): Map<string, Locked[]> {
  const all = readLockfile(file, format, manifestsOf(file, format));
  const byName = groupBy(all, ({ family, name }) => family ?? name);
  for (const [name, copies] of byName) {
    const versions = [...groupBy(copies, identity).values()].map((same): Locked => {
      const first = same[0] as Locked;
      return {
        ...first,
        dependents: first.dependents && [...new Set(same)].flatMap((copy) => copy.dependents ?? []),
      };
    });
    byName.set(
      name,
      versions.sort((a, b) => naturalOrder.compare(a.version, b.version)),
    );
  }
  return byName;
}

function pairUp(old: Locked[], now: Locked[]): Pair[] {
  const pairs = directPairs(old, now);
  const paired = new Set(pairs.flatMap(({ before, after }) => [before, after]));
  const onlyIn = (own: Locked[], other: Locked[]): Locked[] => {
    const shared = new Set(other.map(identity));
    return own.filter((locked) => !paired.has(locked) && !shared.has(identity(locked)));
  };
  const add = (before: Locked | null, after: Locked | null): void => {
    pairs.push({ before, after, dependents: (after ?? before)?.dependents ?? [] });
    paired.add(before).add(after);
  };

  // A version most likely became one that is compatible with it; failing that, the highest became the highest.
  const come = groupBy(onlyIn(now, old), series);
  for (const before of onlyIn(old, now).reverse()) {
    const after = come.get(series(before))?.pop();
    if (after) add(before, after);
  }
  const [gone, added] = [onlyIn(old, now), onlyIn(now, old)];
  while (gone.length + added.length > 0) {
    const after = added.pop() ?? null;
    // Where nothing tells who uses a new copy, the project may have moved to it from one that stays.
    const staying = after?.dependents === null ? old.at(-1) : undefined;
    add(gone.pop() ?? staying ?? null, after);
  }
  const lowest = ({ before, after }: Pair): string => (before ?? after)?.version ?? "";
  return pairs.sort((a, b) => naturalOrder.compare(lowest(a), lowest(b)));
}

/** The numbers up to the first that is not zero. */
const series = ({ version }: Locked): string => /^v?(0\.)*\d*/.exec(version)?.[0] ?? "";

/** What a part of the project had and has now, even where the old version stays for another package's sake. */
function directPairs(old: Locked[], now: Locked[]): Pair[] {
  const slots = (versions: Locked[]) =>
    groupBy(
      versions.flatMap((locked) => (locked.dependents ?? []).map((dependent) => ({ locked, dependent }))),
      ({ dependent }) => `${dependent.member}\n${dependent.alias}`,
    );
  const had = slots(old);
  const pairs = new Map<string, Pair>();
  for (const [slot, uses] of slots(now)) {
    const [before, after] = [had.get(slot) ?? [], uses].map((all) => [
      ...new Set(all.map(({ locked }) => locked)),
    ]);
    // With several versions under one name, which became which is left to the caller's guess.
    if (before?.length !== 1 || after?.length !== 1) continue;
    const [from, to] = [before[0], after[0]] as [Locked, Locked];
    if (identity(from) === identity(to)) continue;
    const key = `${identity(from)}\n${identity(to)}`;
    const pair = pairs.get(key) ?? { before: from, after: to, dependents: [] };
    pair.dependents.push(...uses.map(({ dependent }) => dependent));
    pairs.set(key, pair);
  }
  return [...pairs.values()];
}

function isDirect({ before, after, dependents }: Pair): boolean | null {
  return dependents.length > 0 || ((after ?? before)?.dependents ? false : null);
}

/** A git dependency may move and keep its version. Its commits then tell the two apart. */
function spell({ before, after }: Pair): Pick<PackageChange, "from" | "to"> {
  const isSame = before?.version === after?.version;
  const text = (side: Locked | null): string | null =>
    side && (isSame && side.commit ? `${side.version}+${side.commit.slice(0, 7)}` : side.version);
  return { from: text(before), to: text(after) };
}
