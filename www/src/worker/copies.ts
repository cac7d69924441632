/** One changelog that is open twice, say pasted and dropped, is counted once. */

import type { Changelog, Entry, Release } from "changelens";

import { count } from "../../../pkg/src/present/numbers.js";
import type { Parsed } from "./library.js";

const releaseKey = (release: Release): string => `${release.package}\n${release.version}`;
const noteKey = (release: Release, { text }: Entry): string => `${releaseKey(release)}\n${text}`;

const cache = new WeakMap<Changelog, Set<string>>();

function noteKeys(changelog: Changelog): Set<string> {
  const keys =
    cache.get(changelog) ??
    new Set(changelog.releases.flatMap((release) => release.entries.map((entry) => noteKey(release, entry))));
  cache.set(changelog, keys);
  return keys;
}

/** Takes out of each changelog the notes that an earlier copy of it has, and says so. */
export function withoutCopies(all: Parsed[]): Parsed[] {
  if (all.length < 2) return all;
  const firstWith = new Map<string, Parsed>();
  return all.map((parsed) => {
    const keys = noteKeys(parsed.changelog);
    const shared = new Map<Parsed, number>();
    for (const key of keys) {
      const first = firstWith.get(key);
      if (first) shared.set(first, (shared.get(first) ?? 0) + 1);
      else firstWith.set(key, parsed);
    }
    // Two projects may both say "Initial release" under 1.0.0, so most of the shorter one's notes must be shared.
    const originals = [...shared]
      .filter(([{ changelog }, number]) => number * 2 > Math.min(keys.size, noteKeys(changelog).size))
      .map(([original]) => original);
    return originals.length > 0 ? without(parsed, originals) : parsed;
  });
}

function without(copy: Parsed, originals: Parsed[]): Parsed {
  const known = new Set(originals.flatMap(({ changelog }) => changelog.releases.map(releaseKey)));
  let repeated = 0;
  const releases = copy.changelog.releases.flatMap((release) => {
    const entries = release.entries.filter(
      (entry) => !originals.some(({ changelog }) => noteKeys(changelog).has(noteKey(release, entry))),
    );
    repeated += release.entries.length - entries.length;
    return entries.length > 0 || !known.has(releaseKey(release)) ? { ...release, entries } : [];
  });
  const names = originals.map(({ source }) => source.name).join(" and ");
  const message = `${count(repeated, "note is", "notes are")} also in ${names}, and counted once.`;
  const rest = releases.length > 0 ? copy.changelog : { skipped: [], diagnostics: copy.faults };
  const diagnostics = [{ code: "copy", message, span: null }, ...rest.diagnostics];
  return { ...copy, changelog: { releases, skipped: rest.skipped, diagnostics } };
}
