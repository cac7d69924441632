/** A note's text, cut into lines, links and code for a front end to show. */

import type { Entry, Link } from "../types.js";

/** Results stored by version 0.1 have neither `links` nor `codeLines`. */
export type NoteText = Pick<Entry, "text" | "scope"> & { links?: Link[]; codeLines?: number[] };

/** Words, and the http(s) address that they link to, if any. */
export interface Run {
  text: string;
  url: string | null;
}

/** A paragraph or sub-bullet, or neighbouring lines of code. */
export type Block = { runs: Run[] } | { code: string[] };

export const isWebAddress = (url: string | null | undefined): url is string =>
  /^https?:\/\/\S/i.test(url ?? "");

/** `parser: `, unless the note has no scope or names it itself. */
export function scopePrefix({ scope, text }: NoteText): string {
  return scope === null || text.toLowerCase().includes(scope.toLowerCase()) ? "" : `${scope}: `;
}

/** The note's blocks in order. A link whose words are not in the text follows as a block of its own. */
export function noteBlocks({ text, links = [], codeLines = [] }: NoteText): Block[] {
  const { placed, unplaced } = placeLinks(text, links);
  const isCode = new Set(codeLines);
  const blocks: Block[] = [];
  let [start, next] = [0, 0];
  for (const [index, line] of text.split("\n").entries()) {
    const end = start + line.length;
    const runs: Run[] = [];
    for (let link = placed[next]; link !== undefined && link.start < end; link = placed[++next]) {
      runs.push({ text: text.slice(start, link.start), url: null }, { text: link.text, url: link.url });
      start = link.start + link.text.length;
    }
    runs.push({ text: text.slice(start, end), url: null });
    start = end + 1;

    const last = blocks.at(-1);
    if (!isCode.has(index)) {
      if (line.trim() !== "") blocks.push({ runs: runs.filter((run) => run.text !== "") });
    } else if (last !== undefined && "code" in last) last.code.push(line);
    else blocks.push({ code: [line] });
  }
  return blocks.concat(unplaced.map(({ text, url }) => ({ runs: [{ text: text || url, url }] })));
}

function placeLinks(text: string, links: Link[]): { placed: (Link & { start: number })[]; unplaced: Link[] } {
  const placed: (Link & { start: number })[] = [];
  const unplaced: Link[] = [];
  let cursor = 0;
  for (const link of links.filter(({ url }) => isWebAddress(url))) {
    const start = link.text === "" || link.text.includes("\n") ? -1 : findWords(text, link.text, cursor);
    if (start === -1) {
      unplaced.push(link);
    } else {
      placed.push({ ...link, start });
      cursor = start + link.text.length;
    }
  }
  return { placed, unplaced };
}

/** Passes over the "here" in "there", but only a few times, so that time stays linear. */
const MAX_PARTIAL_MATCHES = 8;

function findWords(text: string, words: string, from: number): number {
  const first = text.indexOf(words, from);
  for (let [start, tries] = [first, 0]; start !== -1 && tries < MAX_PARTIAL_MATCHES; tries++) {
    if (!/\w/.test(text.charAt(start - 1) + text.charAt(start + words.length))) return start;
    start = text.indexOf(words, start + 1);
  }
  return first;
}

/** The start of a note on one line. It stops before code, which would be wrong without its line ends. */
export function headline(note: NoteText, limit: number): string {
  const code = note.codeLines?.find((index) => index > 0);
  const lines = note.text
    .split("\n")
    .slice(0, code)
    .map((line) => line.replace(/^\s*- /, "").trim());
  const joined = lines.filter(Boolean).map((line) => (/[.:;,!?]$/.test(line) ? `${line} ` : `${line} — `));
  const text = (scopePrefix(note) + joined.join("")).replace(/\s+/g, " ").replace(/( —)? $/, "");
  // Half an address leads nowhere.
  return shorten(code === undefined ? text : `${text} …`, limit).replace(/(?<= )https?:\S*…$/, "…");
}

/** At most `limit` characters and an ellipsis, without splitting a surrogate pair. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const kept = text.slice(0, limit).replace(/[\ud800-\udbff]$/, "");
  const lastSpace = kept.lastIndexOf(" ");
  return `${(lastSpace > limit * 0.8 ? kept.slice(0, lastSpace) : kept).trimEnd()}…`;
}
