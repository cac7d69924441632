/** What an upgrade comes to, in a few sentences. None of them ever calls it safe. */

import type { Upgrade } from "../upgrade-types.js";
import { mayHideNotes } from "./diagnostics.js";
import { count } from "./numbers.js";
import { distinctPlaces } from "./places.js";
import { affects, countMarks, tally } from "./urgency.js";

export const NO_BREAKING = "No note is marked as breaking, which does not make it safe.";

export interface Verdict {
  /** `alarm`: act on it. `caution`: read on, or notes may be missing. `quiet`: nothing was flagged. */
  tone: "alarm" | "caution" | "quiet";
  text: string;
}

/** Results stored by version 0.1 have no `requirements`. */
export const requirementsOf = (upgrade: Partial<Upgrade>): Upgrade["requirements"] =>
  upgrade.requirements ?? [];

export function verdict(upgrade: Upgrade): Verdict {
  const marks = countMarks(upgrade.entries);
  const isInDoubt = upgrade.diagnostics.some(mayHideNotes);
  const requirements = requirementsOf(upgrade).length;
  const sentences = [
    finding(upgrade, marks),
    requirements > 0 &&
      `${count(requirements, "new requirement affects", "new requirements affect")} everyone.`,
    isInDoubt && "Notes may be missing.",
  ];
  const isAlarming = marks.touches > 0 || (marks.breaking > 0 && !upgrade.checked);
  const isFlagged = requirements + marks.breaking + marks["likely-breaking"] + marks.security > 0;
  return {
    tone: isAlarming ? "alarm" : isFlagged || isInDoubt ? "caution" : "quiet",
    text: sentences.filter(Boolean).join(" "),
  };
}

function finding({ entries, checked }: Upgrade, marks: ReturnType<typeof countMarks>): string {
  if (marks.touches > 0) {
    const places = distinctPlaces(entries);
    const files = new Set(places.map(({ path }) => path)).size;
    const where = `, on ${count(places.length, "line")}${files > 1 ? ` in ${count(files, "file")}` : ""}`;
    return `${count(marks.touches, "change affects", "changes affect")} your code${places.length > 0 ? where : ""}.`;
  }
  if (entries.length === 0) return "No changes to list.";
  if (checked) return "Nothing matched in your code, which does not make it safe.";
  if (marks.breaking > 0) return `${count(marks.breaking, "change is", "changes are")} declared breaking.`;
  if (marks["likely-breaking"] === 0) return NO_BREAKING;
  return `${count(marks["likely-breaking"], "change is", "changes are")} likely breaking, judging by the wording.`;
}

/** `40 changes in 3 releases: 2 declared breaking, 1 security.` A note counts under each of its marks. */
export function summary({ entries, versions }: Pick<Upgrade, "entries" | "versions">): string {
  const releases = versions.length > 0 ? ` in ${count(versions.length, "release")}` : "";
  const marks = tally(entries);
  return `${count(entries.length, "change")}${releases}${marks && `: ${marks}`}.`;
}

const BEYOND_MATCHING = "names built at run time, and changes that the notes leave out";

/** What was searched and what could not be; null if no code was given. Show it wherever nothing matched. */
export function notChecked({ checked, entries }: Pick<Upgrade, "checked" | "entries">): string | null {
  if (!checked) return null;
  const { files, plainFiles, uncheckedNotes } = checked;
  if (files === 0) return "None of your files uses it by name, so nothing was matched.";
  const plain = plainFiles === files ? "" : `, ${count(plainFiles, "of them", "of them")}`;
  const shallow = plainFiles > 0 ? `${plain} for distinctive names only (no known language)` : "";
  const nameless = count(uncheckedNotes, "breaking note that names", "breaking notes that name");
  const gaps = [
    uncheckedNotes > 0 && `${nameless} nothing to search for`,
    // With matches to read, nobody takes the result for an all-clear.
    !entries.some(affects) && BEYOND_MATCHING,
  ].filter(Boolean);
  return `Searched ${count(files, "file")}${shallow}.${gaps.length > 0 ? ` Not checked: ${gaps.join(", ")}.` : ""}`;
}
