import type { Note, Row } from "../model.js";
import type { Group, Listing } from "./listing.js";

/** Every group, with only the notes that are among `kept`. */
export function keep({ groups, notes: all }: Listing, kept: Note[]): Group[] {
  if (kept.length === all.length) return groups;
  const wanted = new Set(kept);
  return groups.map(({ heading, notes }) => ({ heading, notes: notes.filter((note) => wanted.has(note)) }));
}

/** The list as it is drawn. A release with no notes is still news, unless a filter emptied it. */
export function toRows(listing: Listing, kept: Note[], filtered: boolean): Row[] {
  const rows: Row[] = [];
  for (const { heading, notes } of keep(listing, kept)) {
    const isRelease = heading.type === "release";
    if (notes.length > 0 || (isRelease && !filtered)) rows.push({ ...heading, count: notes.length });
    let section = "";
    for (const note of notes) {
      if (isRelease && note.section.join("\n") !== section) {
        section = note.section.join("\n");
        rows.push({ type: "section", path: note.section });
      }
      rows.push({ type: "note", note });
    }
    // Nothing comes before the notes that touch the reader's files.
    if (!isRelease && heading.urgency === "touches") rows.push({ type: "range-summary" });
  }
  return rows;
}
