/** The notes that match the filters, for use elsewhere. */

import { toMarkdown, type Changelog, type Diagnostic, type Entry, type Upgrade } from "changelens";

import { number, plural } from "../format.js";
import { MAX_SHOWN, type Format, type Note } from "../model.js";
import { isFiltered, type Query } from "../query.js";
import { toCsv } from "./csv.js";
import type { Listing } from "./listing.js";
import { releasesToMarkdown } from "./markdown.js";
import { keep } from "./rows.js";

export interface Selection {
  listing: Listing;
  notes: Note[];
  query: Query;
}

export const writers: Record<Format, (selection: Selection) => string> = {
  csv: ({ notes }) => toCsv(notes),
  json(selection) {
    const results = asUpgrade(selection) ?? asChangelogs(selection);
    return JSON.stringify(Array.isArray(results) && results.length === 1 ? results[0] : results, null, 2);
  },
  markdown(selection) {
    const { listing, notes } = selection;
    const upgrade = asUpgrade(selection);
    if (upgrade) return toMarkdown(upgrade);
    return releasesToMarkdown(keep(listing, notes), [...filterWarning(selection), ...listing.warnings]);
  },
};

/** Less than the JSON of any entry. */
const MIN_ENTRY_LENGTH = 250;

/** The start of the JSON: one character more than is shown, made from no more notes than that takes. */
export function previewJson(selection: Selection): string {
  const notes = selection.notes.slice(0, MAX_SHOWN / MIN_ENTRY_LENGTH);
  return writers.json({ ...selection, notes }).slice(0, MAX_SHOWN + 1);
}

/** Whoever is sent a filtered list must not take it for the whole. */
function filterWarning({ listing, notes, query }: Selection): Diagnostic[] {
  const message = `Filtered: this lists ${number(notes.length)} of ${plural(listing.notes.length, "note")}.`;
  return isFiltered(query) ? [{ code: "filtered", message, span: null }] : [];
}

/** A copy of a note's span is never made, so the span tells which of the package's entries it was. */
function isAmong(notes: Note[]): (entry: Entry) => boolean {
  const spans = new Set(notes.map(({ span }) => span));
  return ({ span }) => spans.has(span);
}

function asUpgrade(selection: Selection): Upgrade | null {
  const { upgrade } = selection.listing;
  if (!upgrade) return null;
  const warnings = filterWarning(selection).map((warning) => ({ ...warning, source: null }));
  return {
    ...upgrade,
    entries: upgrade.entries.filter(isAmong(selection.notes)),
    diagnostics: [...warnings, ...upgrade.diagnostics],
  };
}

function asChangelogs(selection: Selection): Changelog[] {
  const isKept = isAmong(selection.notes);
  return selection.listing.parsed.map(({ changelog }) => ({
    ...changelog,
    releases: changelog.releases
      .map((release) => ({ ...release, entries: release.entries.filter(isKept) }))
      .filter(({ entries }) => entries.length > 0 || !isFiltered(selection.query)),
    diagnostics: [...filterWarning(selection), ...changelog.diagnostics],
  }));
}
