/** Tables for a spreadsheet, in which every cell stays what it was. */

import { refLabel } from "../../../pkg/src/present/labels.js";
import { distinctPlaces, placeLabel, usedNames } from "../../../pkg/src/present/places.js";
import type { Note, PackageRow } from "../model.js";

/** A number or a date is written as it is. */
type Cell = string | { value: string | number };
type Columns<T> = Record<string, (item: T) => Cell>;

/** Spreadsheets take the full-width signs for the plain ones. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
const NUMBER_OR_DATE = /^\s*\d[\d.,:/\s-]*(e[+-]?\d+)?$/i;

/** A spreadsheet runs `--flag` as a formula and turns `0123` into 123. An apostrophe keeps both text. */
function quoted(cell: Cell): string {
  if (typeof cell !== "string") return `"${cell.value}"`;
  const text = FORMULA.test(cell) || NUMBER_OR_DATE.test(cell) ? `'${cell}` : cell;
  return `"${text.replaceAll('"', '""')}"`;
}

/** With a byte order mark, without which Excel does not read UTF-8. */
function table<T>(columns: Columns<T>, items: T[]): string {
  const readers = Object.values(columns);
  const rows = [Object.keys(columns), ...items.map((item) => readers.map((read) => read(item)))];
  return `\uFEFF${rows.map((row) => `${row.map(quoted).join(",")}\r\n`).join("")}`;
}

/** `1.10` would become 1.1, and `1.2.3` a date. `v1.10` reads better than `'1.10`. */
const version = (name: string | null): string => name?.replace(/^\d/, "v$&") ?? "";

export function notesCsv(notes: Note[], fileNames: string[]): string {
  const columns: Columns<Note> = {
    release: (note) => note.releases.map(version).join(", "),
    section: (note) => note.section.join(" > "),
    kind: (note) => note.kind,
    basis: (note) => note.basis,
    confidence: (note) => ({ value: note.confidence.toFixed(2) }),
    breaking: (note) => note.breaking ?? "",
    security: (note) => (note.security ? "yes" : ""),
    scope: (note) => note.scope ?? "",
    text: (note) => note.text,
    subjects: (note) => note.subjects.map(({ name, fate }) => (fate ? `${name} (${fate})` : name)).join(", "),
    touches: (note) => usedNames(note).join(", "),
    refs: (note) => note.refs.map((ref) => ref.url ?? refLabel(ref)).join(" "),
    authors: (note) => note.authors.join(", "),
    sigs: (note) => note.sigs.join(", "),
    file: (note) => fileNames[note.source] ?? "",
    date: (note) => ({ value: note.date ?? "" }),
    places: (note) => distinctPlaces([note]).map(placeLabel).join(", "),
    links: (note) => note.links.map(({ url }) => url).join(" "),
  };
  return table(columns, notes);
}

export function packagesCsv(packages: PackageRow[], isChecked: boolean): string {
  // Where notes are missing, a zero would be a claim that nobody can make.
  const counted =
    (mark: keyof PackageRow["counts"]) =>
    ({ counts, hasNotes, lacksNotes }: PackageRow): Cell =>
      counts[mark] > 0 || (hasNotes && !lacksNotes) ? { value: counts[mark] } : "";
  const columns: Columns<PackageRow> = {
    package: (row) => row.name,
    ecosystem: (row) => row.ecosystem,
    from: (row) => version(row.from),
    to: (row) => version(row.to),
    direct: (row) => (row.direct === null ? "" : row.direct ? "yes" : "no"),
    notes: (row) => row.notes,
    affecting: isChecked ? counted("touches") : () => "",
    requirements: counted("requirements"),
    breaking: counted("breaking"),
    "likely-breaking": counted("likely-breaking"),
    security: counted("security"),
  };
  return table(columns, packages);
}
