/** `filter` and `toMarkdown` also take results that an earlier release made, which lack the newer fields. */

import type { Entry } from "./types.js";
import type { Upgrade, UpgradeEntry } from "./upgrade-types.js";

type MayLack<T, Field extends keyof T> = Omit<T, Field> & Partial<Pick<T, Field>>;
type NewerEntryField = "links" | "codeLines" | "breakingConfidence";

/** An entry from this release or an earlier one. */
export type AnyEntry = MayLack<Entry, NewerEntryField>;

/** A result of `upgrade` from this release or an earlier one. */
export type AnyUpgrade = MayLack<Omit<Upgrade, "entries">, "packages" | "requirements" | "checked"> & {
  entries: MayLack<UpgradeEntry, NewerEntryField | "copies" | "places">[];
};

export function completeUpgrade(upgrade: AnyUpgrade): Upgrade {
  const entries = upgrade.entries.map((entry) => ({
    links: [],
    codeLines: [],
    breakingConfidence: entry.breaking === null ? 0 : 1,
    copies: [{ source: entry.source, span: entry.span }],
    places: [],
    ...entry,
  }));
  return { packages: [], requirements: [], checked: null, ...upgrade, entries };
}
