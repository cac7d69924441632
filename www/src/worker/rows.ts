/** The list as it is drawn. */

import type { Place, UpgradeEntry, Urgency } from "changelens";

import { distinctPlaces, type LineText } from "../../../pkg/src/present/places.js";
import { byUrgency, URGENCIES } from "../../../pkg/src/present/urgency.js";
import type { CodeLine, Note, Row } from "../model.js";
import { isFiltered } from "../query.js";
import type { ReleaseGroup } from "./listing.js";
import type { Selection } from "./select.js";

/** The releases with their matching notes. One with no notes is still news, unless a filter emptied it. */
export function listedReleases({ listing, notes: kept, query }: Selection): ReleaseGroup[] {
  if (!isFiltered(query)) return listing.releases;
  const wanted = new Set(kept);
  return listing.releases
    .map(({ heading, notes }) => ({ heading, notes: notes.filter((note) => wanted.has(note)) }))
    .filter(({ notes }) => notes.length > 0);
}

export function toRows(selection: Selection): Row[] {
  return selection.listing.upgrade ? upgradeRows(selection) : listedReleases(selection).flatMap(releaseRows);
}

function releaseRows({ heading, notes }: ReleaseGroup): Row[] {
  const rows: Row[] = [{ type: "release", ...heading, count: notes.length }];
  let section = "";
  for (const note of notes) {
    if (note.section.join("\n") !== section) {
      section = note.section.join("\n");
      rows.push({ type: "section", path: note.section });
    }
    rows.push({ type: "note", note, lines: [] });
  }
  return rows;
}

export const codeLines = (note: { places?: Place[] }, lineText: LineText): CodeLine[] =>
  distinctPlaces([note]).map((place) => ({ ...place, text: lineText(place) }));

function upgradeRows({ listing, notes, query }: Selection): Row[] {
  const noteRow = (note: Note): Row => ({
    type: "note",
    note,
    lines: codeLines(note, listing.lineText),
  });
  const groups = byUrgency(notes as (Note & UpgradeEntry)[]);
  const parts = groups.map(({ urgency, title, entries }): Row[] => [
    { type: "urgency", urgency, title, count: entries.length },
    ...entries.map(noteRow),
  ]);
  // These are about the whole range, so a filter hides them. They never push the gravest notes down.
  if (!isFiltered(query)) {
    const graver = (last: Urgency): number =>
      groups.filter(({ urgency }) => URGENCIES.indexOf(urgency) <= URGENCIES.indexOf(last)).length;
    parts.splice(graver("likely-breaking"), 0, [{ type: "range-summary" }]);
    parts.splice(graver("touches"), 0, [{ type: "requirements" }]);
  }
  return parts.flat();
}
