/** How much of a package's range some sources cover. */

import { compareVersions, upgrade, type Upgrade, type UpgradeOptions } from "changelens";

import { baseName } from "../../files/paths.js";
import type { PackageUpdate } from "../../present/packages.js";
import type { NoteSource } from "../../remote/types.js";

/** The releases of a package whose notes are wanted: after `from`, up to and including `to`. */
export interface Wanted {
  name: string;
  from: string;
  to: string;
  /** Every version that exists, oldest first, where that is known. */
  published?: string[] | undefined;
  /** Versions in the range that were released with no notes in the release itself. */
  tagged?: string[];
}

export interface Coverage {
  notes: PackageUpdate["notes"];
  /** The versions in the range that have notes. */
  versions: string[];
  /** Those that are known to exist, and have none. */
  missing: string[];
}

export const NO_COVERAGE: Coverage = { notes: "none", versions: [], missing: [] };

/** The warnings that `Coverage` has the last word on. */
export const GAP_CODES = ["unknown-version", "version-gap"];

/** `Py.Test` and `pytest` are one name. */
export const simplify = (name: string): string => name.toLowerCase().replace(/[^a-z\d/]/g, "");

/** Whether a heading, a tag or a folder spells this package's name, with or without its scope. */
export function isNameOf(name: string, spelt: string): boolean {
  const whole = name.replace(/\/v\d+$/, "");
  return [whole, baseName(whole)].map(simplify).includes(simplify(spelt));
}

export const isSame = (a: string, b: string): boolean => compareVersions(a, b) === 0;

export const isInRange = ({ from, to }: Wanted, version: string): boolean =>
  compareVersions(version, from) > 0 && compareVersions(version, to) <= 0;

/** `upgrade` over the wanted range. Null where the sources' headings name only other packages. */
export function readRange(
  sources: NoteSource[],
  wanted: Wanted,
  options: UpgradeOptions = {},
): Upgrade | null {
  const texts = sources.map(({ text, version, repository }) => ({ text, version, repository }));
  const range = { from: wanted.from, to: wanted.to, ...options };
  const result = upgrade(texts, range);
  const own = result.packages.find((spelt) => isNameOf(wanted.name, spelt));
  if (own !== undefined)
    return result.packages.length > 1 ? upgrade(texts, { ...range, package: own }) : result;
  // A lone name is the project's own, however it is spelt. Among several, unnamed releases may still be its own.
  if (!result.diagnostics.some(({ code }) => code === "several-packages")) return result;
  const entries = result.entries.filter((entry) => entry.package === null);
  return entries.length > 0 ? { ...result, entries } : null;
}

export function coverageOf(sources: NoteSource[], wanted: Wanted): Coverage {
  const result = readRange(sources, wanted);
  if (result === null || result.versions.length === 0) return NO_COVERAGE;
  const { versions, diagnostics } = result;
  const has = (code: string): boolean => diagnostics.some((diagnostic) => diagnostic.code === code);
  const lacks = (version: string): boolean => !versions.some((own) => isSame(own, version));
  // A list that lacks the new version is out of date, or of another package with this name.
  const published = wanted.published?.includes(wanted.to)
    ? withoutBackports(wanted.published, wanted)
    : undefined;
  const tagged = (wanted.tagged ?? []).filter((version) => leadsTo(wanted, version));
  const missing = [...new Set([...(published ?? []), ...tagged, wanted.to].filter(lacks))].sort(
    compareVersions,
  );
  const hasNoGap = (): boolean =>
    !has("version-gap") && (!has("unknown-version") || reachesBack(sources, wanted));
  const isWhole = missing.length === 0 && (published !== undefined || hasNoGap());
  return { notes: isWhole ? "found" : "partial", versions, missing };
}

/** The versions of the range, less those that came out after a later major version. */
function withoutBackports(published: string[], wanted: Wanted): string[] {
  let highest = 0;
  return published
    .filter((version) => leadsTo(wanted, version))
    .filter(
      (version) => (highest = Math.max(highest, Number.parseInt(version))) === Number.parseInt(version),
    );
}

/** A final release in the range. Patches of an earlier major version are often backports, with notes elsewhere. */
function leadsTo(wanted: Wanted, version: string): boolean {
  const isOnTheWay = version.endsWith(".0") || Number.parseInt(version) === Number.parseInt(wanted.to);
  return /^[\d.]+$/.test(version) && isOnTheWay && isInRange(wanted, version);
}

/** The old version needs no notes of its own, if an earlier one shows that the sources go back that far. */
function reachesBack(sources: NoteSource[], wanted: Wanted): boolean {
  return Boolean(readRange(sources, { ...wanted, from: "", to: wanted.from })?.versions.length);
}
