/** An update of several packages: their order, and one row for each. */

import type { Place, Upgrade, UpgradeEntry } from "../upgrade-types.js";
import { mayHideNotes } from "./diagnostics.js";
import { count, numeral } from "./numbers.js";
import { countMarks } from "./urgency.js";
import { requirementsOf } from "./verdict.js";

/** What the metadata of a package's two versions shows, whether or not its notes say so. */
export interface Fact {
  type: "runtime" | "esm-only" | "exports" | "peer" | "deprecated";
  /** A sentence. */
  text: string;
  /** The runtime or the peer; `ESM` for a package that is now ESM only. */
  name: string | null;
  /** The lowest version of the runtime that still works. */
  minimum: string | null;
  /** The lines of the user's code that it breaks. */
  places: Place[];
}

export const FACTS_TITLE = "From its metadata";

export const isRequirement = ({ type }: Fact): boolean => ["runtime", "esm-only", "peer"].includes(type);

export interface PackageUpdate {
  name: string;
  /** Null for a package that was added, or whose old version is unknown. */
  from: string | null;
  /** Null for a package that was removed. Both are null for notes that do not say which package they are for. */
  to: string | null;
  /** False for a package that only other packages depend on. */
  direct?: boolean | null | undefined;
  /** `partial`: some releases in the range have no notes. */
  notes: "found" | "partial" | "none";
  upgrade: Upgrade | null;
  /** The part of `upgrade` to list, where that is not all of it. Verdicts and counts are still of the whole. */
  listed?: Upgrade | undefined;
  facts?: readonly Fact[] | undefined;
  /** Sentences to show with its notes, such as where they were looked for. */
  caveats?: readonly string[] | undefined;
}

export const NOTES_LABELS: Record<PackageUpdate["notes"], string> = {
  found: "found",
  partial: "partial",
  none: "no notes",
};

/** What a filter leaves to list. Tables and introductions are about all the notes, so they go. */
export function narrowedTo(entries: UpgradeEntry[], whole: Upgrade): Upgrade {
  return { ...whole, entries, subjects: [], intros: [], dependencies: [] };
}

export const listedPart = ({ listed, upgrade }: PackageUpdate): Upgrade | null => listed ?? upgrade;

/** A package that was only added or removed has no range for notes to cover. */
export function lacksNotes({ from, to, notes, upgrade }: PackageUpdate): boolean {
  return from !== null && to !== null && (notes !== "found" || !!upgrade?.diagnostics.some(mayHideNotes));
}

/** What a package's row says of its notes: nothing, where it needs none. */
export function notesLabel(update: PackageUpdate): string {
  if (lacksNotes(update)) return NOTES_LABELS[update.notes === "none" ? "none" : "partial"];
  return update.upgrade ? NOTES_LABELS[update.notes] : "";
}

/** The numbers of a package's row. */
export function packageCounts({ upgrade, facts = [] }: Pick<PackageUpdate, "upgrade" | "facts">) {
  const marks = countMarks(upgrade?.entries ?? []);
  return {
    ...marks,
    touches: marks.touches + facts.filter(({ places }) => places.length > 0).length,
    requirements: requirementsOf(upgrade ?? {}).length + facts.filter(isRequirement).length,
  };
}

/** Whether it has anything to show beyond its row. */
export function isFlagged(update: PackageUpdate): boolean {
  const counts = packageCounts(update);
  return (
    counts.touches + counts.requirements + counts.breaking + counts.security + counts["likely-breaking"] > 0
  );
}

/** Missing notes rank above notes that look harmless. */
export function worstFirst<T extends PackageUpdate>(updates: readonly T[]): T[] {
  const ranked = updates.map((update) => {
    const { touches, requirements, breaking, security, "likely-breaking": likely } = packageCounts(update);
    return { update, rank: [touches, breaking, requirements, security, Number(lacksNotes(update)), likely] };
  });
  ranked.sort(
    (a, b) =>
      b.rank.map((value, index) => value - (a.rank[index] ?? 0)).find((lead) => lead !== 0) ??
      Number(a.update.name > b.update.name) - Number(a.update.name < b.update.name),
  );
  return ranked.map(({ update }) => update);
}

/** `12 packages (5 direct): 2 affect your code, 3 declare breaking changes, 1 lacks some or all notes.` */
export function packagesSummary(updates: readonly PackageUpdate[]): string {
  const counts = updates.map(packageCounts);
  const having = (mark: keyof (typeof counts)[number]): number => counts.filter((of) => of[mark] > 0).length;
  const parts: [number, one: string, many: string][] = [
    [having("touches"), "affects your code", "affect your code"],
    [having("breaking"), "declares breaking changes", "declare breaking changes"],
    [having("requirements"), "has new requirements", "have new requirements"],
    [having("security"), "has security notes", "have security notes"],
    [having("likely-breaking"), "has likely breaking changes", "have likely breaking changes"],
    [updates.filter(lacksNotes).length, "lacks some or all notes", "lack some or all notes"],
  ];
  const found = parts.filter(([number]) => number > 0).map((part) => count(...part));
  const changed = updates.filter(({ from, to }) => from !== null || to !== null);
  const direct = changed.filter((update) => update.direct !== false).length;
  const packages =
    count(changed.length, "package") + (direct < changed.length ? ` (${numeral(direct)} direct)` : "");
  if (updates.length === 0) return `${packages}.`;
  return found.length > 0
    ? `${packages}: ${found.join(", ")}.`
    : `${packages}: nothing is flagged, which does not make it safe.`;
}
