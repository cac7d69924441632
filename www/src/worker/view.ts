/** What the page shows of a list of notes. */

import type { Upgrade } from "changelens";

import { notChecked, verdict } from "../../../pkg/src/present/verdict.js";
import type { NotesView, Range, Row } from "../model.js";
import { countBars, countFacets, countTiles, newestFirst } from "./counts.js";
import { overview } from "./library.js";
import type { Selection } from "./select.js";
import { previewJson } from "./write.js";

export const PAGE_ROWS = 30;

export function notesView(selection: Selection, rows: Row[]): NotesView {
  const { listing, query, found, notes } = selection;
  const { upgrade } = listing;
  const filters = { ...query, words: "" };
  const facets = countFacets(found, filters);
  if (upgrade) facets.release = newestFirst(facets.release, upgrade.versions);
  return {
    ...overview(listing.parsed),
    total: listing.notes.length,
    matching: notes.length,
    query,
    marks: countTiles(found, filters),
    bars: upgrade ? [] : countBars(found, filters),
    facets,
    rows: rows.slice(0, PAGE_ROWS),
    rowCount: rows.length,
    json: query.json ? previewJson(selection) : "",
    warnings: listing.warnings,
    isPartial: listing.isPartial,
    range: upgrade && rangeOf(upgrade),
    rangeError: listing.rangeError,
  };
}

function rangeOf(upgrade: Upgrade): Range {
  const { from, to, subjects, dependencies, intros, requirements } = upgrade;
  const judged = { verdict: verdict(upgrade), notChecked: notChecked(upgrade) };
  return { from, to, subjects, dependencies, intros, requirements, ...judged };
}
