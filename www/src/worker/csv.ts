import type { Note } from "../model.js";

const COLUMNS: Record<string, (note: Note) => string> = {
  release: (note) => note.releases.join(", "),
  section: (note) => note.section.join(" > "),
  kind: (note) => note.kind,
  basis: (note) => note.basis,
  confidence: (note) => note.confidence.toFixed(2),
  breaking: (note) => note.breaking ?? "",
  security: (note) => (note.security ? "yes" : ""),
  scope: (note) => note.scope ?? "",
  text: (note) => note.text,
  subjects: (note) => note.subjects.map(({ name, fate }) => (fate ? `${name} (${fate})` : name)).join(", "),
  touches: (note) => note.touches?.join(", ") ?? "",
  refs: (note) => note.refs.map(({ id, url }) => url ?? id).join(" "),
  authors: (note) => note.authors.join(", "),
  sigs: (note) => note.sigs.join(", "),
};

/** A spreadsheet runs a cell that opens like a formula, as `--flag` does; an apostrophe keeps it text. */
function cell(value: string): string {
  const text = /^\s*[=+\-@]/.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}

/** With a byte order mark, without which Excel does not read UTF-8. */
export function toCsv(notes: Note[]): string {
  const readers = Object.values(COLUMNS);
  const rows = [Object.keys(COLUMNS), ...notes.map((note) => readers.map((read) => read(note)))];
  return `\uFEFF${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}
