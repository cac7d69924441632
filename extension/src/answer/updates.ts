import { findsEmptyRelease, mayHideNotes } from "../../../pkg/src/present/diagnostics.js";
import type { PackageUpdate } from "../../../pkg/src/present/packages.js";
import type { ShownUpdate } from "../pages/types.js";
import type { Answer } from "./answer.js";

/** The shared rows take a missing version for a package that was added or removed. */
const UNKNOWN = "?";

export type Row = PackageUpdate & { index: number };

/** A bot's updates with their results, in the bot's order. */
export function rowsOf({ packages }: Answer, updates: Omit<ShownUpdate, "element">[]): Row[] {
  return updates.map(({ name, from = UNKNOWN, to = UNKNOWN, isRemoved, isUnnamed }, index) => {
    const { upgrade, caveats = [] } = packages[index] ?? {};
    const versions = isUnnamed ? { from: null, to: null } : { from, to: isRemoved ? null : to };
    const row = { index, name, ...versions, caveats };
    if (!upgrade?.entries.length) return { ...row, notes: "none", upgrade: null };
    // Both bots quote the heading of a release whose notes they did not find.
    const isPartial =
      caveats.length > 0 || upgrade.diagnostics.some((each) => mayHideNotes(each) || findsEmptyRelease(each));
    return { ...row, notes: isPartial ? "partial" : "found", upgrade };
  });
}
