/** The notes that match the filters, for use elsewhere. */

import type { Entry, Upgrade } from "changelens";

import { publicChange } from "../../../pkg/src/deps/compare.js";
import type { PackageReview } from "../../../pkg/src/deps/review.js";
import {
  MAX_COMMENT_LENGTH,
  packagesMarkdown,
  releasesMarkdown,
  upgradeMarkdown,
} from "../../../pkg/src/present/markdown.js";
import { count, numeral } from "../../../pkg/src/present/numbers.js";
import { narrowedTo } from "../../../pkg/src/present/packages.js";
import { MAX_SHOWN, type Format, type Note, type Warning, type Written } from "../model.js";
import { isFiltered } from "../query.js";
import { fileNamer } from "../work.js";
import { notesCsv } from "./csv.js";
import { listedReleases } from "./rows.js";
import type { Selection } from "./select.js";

/** One result in each format. */
export interface Writers {
  markdown: (maxLength?: number) => string;
  json: () => unknown;
  csv: () => string;
}

export function write(writers: Writers, format: Format): Written {
  const text =
    format === "json" ? toJson(writers.json()) : format === "csv" ? writers.csv() : writers.markdown();
  const isShortened = format === "comment" && text.length > MAX_COMMENT_LENGTH;
  return { text: isShortened ? writers.markdown(MAX_COMMENT_LENGTH) : text, isShortened };
}

const toJson = (value: unknown): string => JSON.stringify(value, null, 2);

export function notesWriters(selection: Selection): Writers {
  const { listing, notes } = selection;
  const files = listing.parsed.map(({ source }) => source.name);
  return {
    csv: () => notesCsv(notes, files),
    json: () => asResult(selection, notes),
    markdown: (maxLength) =>
      listing.upgrade
        ? markdownOfUpgrade(listing.upgrade, selection, maxLength)
        : markdownOfReleases(selection, maxLength),
  };
}

/** The verdict and the totals are of the whole range, whatever the filters leave to list. */
function markdownOfUpgrade(upgrade: Upgrade, selection: Selection, maxLength?: number): string {
  const { listing, notes, query } = selection;
  const { name, review, lineText } = listing;
  const listed = isFiltered(query) ? narrowedTo(upgrade.entries.filter(isAmong(notes)), upgrade) : upgrade;
  const options = { remarks: filterWarning(selection).map(({ message }) => message), lineText, maxLength };
  return review
    ? packagesMarkdown([{ ...review, listed }], options)
    : upgradeMarkdown(upgrade, { ...options, listed, name });
}

function markdownOfReleases(selection: Selection, maxLength?: number): string {
  const { parsed, warnings } = selection.listing;
  const fileOf = fileNamer(parsed.map(({ source }) => source));
  const releases = listedReleases(selection).map(({ heading: { release, source }, notes }) => ({
    ...release,
    entries: notes,
    file: fileOf(source) ?? "",
  }));
  const caveats = [...filterWarning(selection), ...warnings].map(({ message, source }) =>
    [fileOf(source), message].filter(Boolean).join(": "),
  );
  return releasesMarkdown(releases, { caveats, maxLength });
}

export function packagesJson(reviews: PackageReview[]) {
  const packages = reviews.map(({ notes, upgrade, facts, caveats, ...change }) => ({
    ...publicChange(change),
    notes,
    upgrade,
    facts,
    caveats,
  }));
  return { packages };
}

/** Less than the JSON of any entry. */
const MIN_ENTRY_LENGTH = 250;

/** The start of the JSON: one character more than is shown, made from no more notes than that takes. */
export function previewJson(selection: Selection): string {
  const notes = selection.notes.slice(0, MAX_SHOWN / MIN_ENTRY_LENGTH);
  return toJson(asResult(selection, notes)).slice(0, MAX_SHOWN + 1);
}

/** Whoever is sent a filtered list must not take it for the whole. */
function filterWarning({ listing, notes, query }: Selection): Warning[] {
  const message = `Filtered: this lists ${numeral(notes.length)} of ${count(listing.notes.length, "note")}.`;
  return isFiltered(query) ? [{ code: "filtered", message, span: null, source: null }] : [];
}

/** A copy of a note's span is never made, so the span tells which of the package's entries it was. */
function isAmong(notes: Note[]): (entry: Entry) => boolean {
  const spans = new Set(notes.map(({ span }) => span));
  return ({ span }) => spans.has(span);
}

/** What `upgrade`, `parse` or the review of an update gives, with only `notes` in it. */
function asResult(selection: Selection, notes: Note[]): object {
  const { upgrade, review, parsed, warnings } = selection.listing;
  if (upgrade && review) return packagesJson([{ ...review, upgrade: asUpgrade(upgrade, selection, notes) }]);
  if (upgrade) return asUpgrade(upgrade, selection, notes);
  const isKept = isAmong(notes);
  const general = [...filterWarning(selection), ...warnings.filter(({ source }) => source === null)];
  const changelogs = parsed.map(({ changelog }) => ({
    ...changelog,
    releases: changelog.releases
      .map((release) => ({ ...release, entries: release.entries.filter(isKept) }))
      .filter(({ entries }) => entries.length > 0 || !isFiltered(selection.query)),
    diagnostics: [
      ...general.map(({ code, message, span }) => ({ code, message, span })),
      ...changelog.diagnostics,
    ],
  }));
  return changelogs.length > 1 ? changelogs : (changelogs[0] ?? []);
}

function asUpgrade(upgrade: Upgrade, selection: Selection, notes: Note[]): Upgrade {
  return {
    ...upgrade,
    entries: upgrade.entries.filter(isAmong(notes)),
    diagnostics: [...filterWarning(selection), ...upgrade.diagnostics],
  };
}
