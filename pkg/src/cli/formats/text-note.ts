/** One note as text for people. */

import type { Entry, Place, UpgradeEntry } from "../../api.js";
import { citedRefs, refLabel } from "../../present/labels.js";
import { headline, noteBlocks, scopePrefix, shorten } from "../../present/note-text.js";
import { count } from "../../present/numbers.js";
import { distinctPlaces, placeLabel, usedNames, type LineText } from "../../present/places.js";
import { alarms, kindLabel } from "../../present/reasons.js";
import { line, unwrapped, type Piece } from "./terminal.js";

/** How much of a note each length shows. */
const LIMITS = {
  whole: { characters: Infinity, places: Infinity, links: Infinity },
  short: { characters: 300, places: 5, links: 2 },
  brief: { characters: 140, places: 0, links: 1 },
  least: { characters: 90, places: 0, links: 0 },
};
const MAX_MENTIONS = 3;
const INDENT = "    ";

export type NoteLength = keyof typeof LIMITS;

export interface NoteOptions {
  /** Its version, and whether it matters to the range. */
  timing?: string[];
  length?: NoteLength;
  lineText?: LineText | undefined;
}

const dotted = (pieces: Piece[]): Piece[] =>
  pieces.flatMap((piece, index): Piece[] => (index === 0 ? [piece] : [[" · ", "dim"], piece]));
const dim = (text: string): Piece => [text, "dim"];

export function noteText(
  entry: Entry & Partial<UpgradeEntry>,
  { timing = [], length = "whole", lineText }: NoteOptions = {},
): string {
  const limits = LIMITS[length];
  const shown = length === "whole" ? entry.text : headline(entry, limits.characters);
  const links = entry.links
    .filter(({ url }) => !shown.includes(url))
    .filter(({ url }) => length === "whole" || !entry.refs.some((ref) => ref.url === url))
    .slice(0, limits.links)
    .map(({ text, url }) => unwrapped(INDENT, dim(text === url ? url : `${shorten(text, 40)}: ${url}`)))
    .join("");
  if (limits.places === 0) return line("  • ", [shown], dim(` (${timing.join(", ")})`)) + links;

  const places = distinctPlaces([entry]);
  const names = places.length > 0 ? [] : usedNames(entry);
  const refs = citedRefs(entry).map(refLabel).join(", ");
  const details = dotted([
    ...(names.length > 0 ? [[`you use ${names.join(", ")}`, "magenta"] satisfies Piece] : []),
    ...alarms(entry).map((alarm): Piece => [alarm, alarm.startsWith("likely") ? "yellow" : "red"]),
    ...[kindLabel(entry), ...timing, ...(refs ? [refs] : [])].map(dim),
  ]);
  const text = length === "whole" ? wholeText(entry) : line("  • ", [shown]) + mentions(entry, shown);
  return text + line(INDENT, ...details) + placesText(places, { length, lineText }) + links;
}

export function placesText(places: Place[], { length = "whole", lineText }: NoteOptions): string {
  const lines = places
    .slice(0, LIMITS[length].places)
    .map((place) => unwrapped(INDENT, [placeLabel(place), "magenta"], [`  ${lineText?.(place) ?? ""}`]));
  if (places.length > lines.length)
    lines.push(line(INDENT, dim(`and ${count(places.length - lines.length, "more line")}`)));
  return lines.join("");
}

/** What a long note says of the names that the user's code has, where its start does not name them. */
function mentions(entry: Entry & Partial<UpgradeEntry>, shown: string): string {
  const names = usedNames(entry).filter((name) => !shown.includes(name));
  const sentences = entry.text.split(/\n|(?<=\.) /).map((sentence) => sentence.replace(/^\s*(- )?/, ""));
  const found = new Set(names.flatMap((name) => sentences.find((each) => each.includes(name)) ?? []));
  return [...found]
    .slice(0, MAX_MENTIONS)
    .map((each) => line(INDENT, [`… ${shorten(each, LIMITS.short.characters)}`]))
    .join("");
}

function wholeText(entry: Entry): string {
  const blocks = noteBlocks({ ...entry, links: [] }).map((block, index) => {
    if ("code" in block) return block.code.map((code) => unwrapped(`${INDENT}  `, [code, "cyan"])).join("");
    const text = block.runs.map((run) => run.text).join("");
    return index === 0 ? line("  • ", [scopePrefix(entry) + text]) : line(INDENT, [text]);
  });
  return blocks.join("");
}

export function paragraphs(text: string, indent: string): string {
  const lines = text.split("\n").filter((part) => part.trim() !== "");
  return lines.map((part) => line(indent, [part])).join("");
}
