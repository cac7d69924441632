/** Runs `upgrade` over some of a page's notes, and finds the releases that its result leaves out. */

import { parse, upgrade, type Upgrade, type UpgradeOptions } from "changelens";

import type { Location, Notes } from "../messages.js";

/** Notes with their index on the page. */
export type Numbered = Notes & { index: number };

const sourceOf = ({ text, version, repository }: Notes) => ({ text, version, repository });

/** The result's `copies` refer to the page's notes. */
export function upgradeOf(notes: Numbered[], options: UpgradeOptions): Upgrade {
  const result = upgrade(notes.map(sourceOf), options);
  for (const copy of result.entries.flatMap(({ copies }) => copies))
    copy.source = notes[copy.source]?.index ?? -1;
  return result;
}

/** A release is left out if the result has none of its notes or, where it has none, not its version. */
export function leftOut(notes: Numbered[], result: Upgrade): (Location & { hasNotes: boolean })[] {
  const copies = result.entries.flatMap((entry) => entry.copies);
  const counted = new Set(copies.map(({ source, span }) => `${source} ${span.start}`));
  const versions = new Set<string | null>([null, ...result.versions]);
  return notes.flatMap((each) => {
    const { text, ...options } = sourceOf(each);
    return parse(text, options).releases.flatMap(({ entries, version, span }) => {
      const hasNotes = entries.length > 0;
      const isIn = hasNotes
        ? entries.some(({ span }) => counted.has(`${each.index} ${span.start}`))
        : versions.has(version);
      return isIn ? [] : [{ source: each.index, span, hasNotes }];
    });
  });
}
