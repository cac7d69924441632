/** The line above a folded or cut block of notes. */

import { filter } from "changelens";

import { element } from "../element.js";
import { NO_BREAKING, plural, URGENCIES } from "./counts.js";
import type { Failed, Parsed } from "./library.js";

const SUMMARY = '[data-changelens-ui="summary"]';

/** Leaves exactly one up-to-date line above each block that wants one. */
export function showSummaries(documents: (Parsed | Failed)[]): void {
  const unwanted = new Set(document.querySelectorAll(SUMMARY));
  for (const notes of documents) {
    const block = notes.source.summaryAbove;
    if (!block) continue;
    const [line, present] = [summary(notes), block.previousElementSibling];
    if (present?.isEqualNode(line)) unwanted.delete(present);
    else block.before(line);
  }
  for (const line of unwanted) line.remove();
}

function summary(notes: Parsed | Failed): Element {
  const parts: Element[] = [];
  const add = (part: string, text: string) =>
    parts.push(element("span", { "data-changelens-chip": part }, text));
  const entries = "releases" in notes ? notes.releases.flatMap((release) => release.entries) : [];
  const { cutShortBy } = notes.source;

  if ("problem" in notes) add("warning", `Not read: ${notes.problem}`);
  else if (entries.length === 0) add("remark", "No notes recognised here; read the block itself.");
  else add("total", plural(entries.length, "note"));
  for (const [urgency, { label, filter: criteria }] of Object.entries(URGENCIES)) {
    const count = filter(entries, criteria).length;
    if (count > 0) add(urgency, `${count} ${label}`);
  }
  if (cutShortBy) add("warning", `Cut short by ${cutShortBy}: the rest may hold breaking changes.`);
  else if (entries.length > 0 && !entries.some(({ breaking }) => breaking)) add("remark", NO_BREAKING);
  return element("div", { "data-changelens-ui": "summary" }, ...parts.flatMap((part) => [part, " "]));
}
