/** One note as an item of a Markdown list. */

import type { Entry } from "../types.js";
import type { Place, UpgradeEntry } from "../upgrade-types.js";
import { citedRefs, refLabel } from "./labels.js";
import { code, codeBlock, inline, lineStart, link } from "./markdown-text.js";
import { noteBlocks, scopePrefix, shorten, type NoteText, type Run } from "./note-text.js";
import { count } from "./numbers.js";
import { distinctPlaces, placeLabel, usedNames, type LineText } from "./places.js";
import { alarms, kindLabel } from "./reasons.js";

/** How much of a note is kept where it does not fit whole. */
const SHORT = { characters: 300, places: 3 };

export interface NoteOptions {
  /** Plain text to add after its kind, such as its version or its file. */
  details?: readonly string[];
  lineText?: LineText | undefined;
  hasAuthors?: boolean;
  isShort?: boolean;
}

export function noteMarkdown(
  entry: Entry & Partial<UpgradeEntry>,
  { details = [], lineText, hasAuthors = false, isShort = false }: NoteOptions = {},
): string {
  const names = usedNames(entry);
  const refs = citedRefs(entry).map((ref) => link(refLabel(ref), ref.url));
  const trailer = [
    names.length > 0 && `**you use** ${names.map(code).join(", ")}`,
    ...alarms(entry).map((alarm) => `**${alarm}**`),
    kindLabel(entry),
    ...details.map(inline),
    refs.join(", "),
    hasAuthors && entry.authors.length > 0 && `by ${entry.authors.map(inline).join(", ")}`,
  ].filter(Boolean);
  const isCut = isShort && entry.text.length > SHORT.characters;
  const text = isCut ? `${shorten(entry.text, SHORT.characters)} (cut short)` : entry.text;
  const { links = [] }: NoteText = entry;
  const note = { ...entry, text, links: isCut ? links.filter((each) => text.includes(each.text)) : links };

  return listItem(note, ` — ${trailer.join(" · ")}`, placeRows(entry, { lineText, isShort }));
}

export function placeRows(note: { places?: Place[] }, { lineText, isShort }: NoteOptions): string[] {
  const places = distinctPlaces([note]);
  const shown = isShort ? places.slice(0, SHORT.places) : places;
  const rows = shown.map((place) => {
    const line = lineText?.(place);
    return `**${code(placeLabel(place))}**${line ? ` ${code(line)}` : ""}`;
  });
  if (shown.length < places.length) rows.push(`and ${count(places.length - shown.length, "more line")}`);
  return rows;
}

const runsMarkdown = (runs: Run[]): string => runs.map(({ text, url }) => link(text, url)).join("");

/** The first line and `trailer`; then `rows`, which are Markdown, and the further lines as sub-bullets. */
export function listItem(note: NoteText, trailer = "", rows: readonly string[] = []): string {
  const blocks = noteBlocks(note);
  const [first] = blocks;
  const opening = first !== undefined && "runs" in first ? first.runs : null;
  const further = blocks.slice(opening === null ? 0 : 1).map((block) => {
    if ("code" in block) return codeBlock(block.code, "  ");
    return `  - ${lineStart(runsMarkdown(block.runs).replace(/^ ?- /, ""))}\n`;
  });
  const firstLine = lineStart(
    inline(scopePrefix(note)) + (opening === null ? "Code" : runsMarkdown(opening)),
  );
  return `- ${firstLine}${trailer}\n${rows.map((row) => `  - ${row}\n`).join("")}${further.join("")}`;
}
