/** Keeps a Markdown report within a length, by leaving out what is least urgent and counting it. */

import { count } from "./numbers.js";
import { tally, type Judged } from "./urgency.js";

/** A note or a row. */
export interface Item {
  whole: string;
  /** To try where the whole does not fit. */
  short?: () => string;
  note?: Judged;
}

/** Written only if one of its items is. */
export interface Section {
  /** Sections of a lower rank get their room first, wherever they stand. */
  rank: number;
  /** Written once, before the first of the sections that share this object. */
  parent?: { heading: string } | undefined;
  opening: string;
  items: Item[];
  closing?: string;
}

/** `head` and the count of what is left out are always written, even where they alone are too long. */
export function fit(head: string, sections: readonly Section[], maxLength = Infinity): string {
  const whole = head + join(sections, (item) => item.whole);
  if (whole.length <= maxLength) return whole;

  const items = sections.flatMap((section) => section.items);
  // No count of what is left out is longer than that of everything.
  const kept = choose(sections, maxLength - head.length - leftOut(items).length);
  return head + join(sections, (item) => kept.get(item)) + leftOut(items.filter((item) => !kept.has(item)));
}

function choose(sections: readonly Section[], room: number): Map<Item, string> {
  const kept = new Map<Item, string>();
  const parents = new Set<Section["parent"]>();
  for (const { parent, opening, items, closing = "" } of [...sections].sort((a, b) => a.rank - b.rank)) {
    if (items.length === 0) continue;
    room -= opening.length + closing.length + (parents.has(parent) ? 0 : (parent?.heading.length ?? 0));
    parents.add(parent);
    // Short forms get their room first, so that one long note does not push out others as urgent.
    for (const item of items) {
      const short = item.short?.() ?? item.whole;
      const text = short.length < item.whole.length ? short : item.whole;
      if ((room -= text.length) < 0) return kept;
      kept.set(item, text);
    }
    for (const item of items) {
      const extra = item.whole.length - (kept.get(item)?.length ?? 0);
      if (extra > room) continue;
      room -= extra;
      kept.set(item, item.whole);
    }
  }
  return kept;
}

function join(sections: readonly Section[], textOf: (item: Item) => string | undefined): string {
  let markdown = "";
  let current: Section["parent"];
  for (const { parent, opening, items, closing = "" } of sections) {
    const body = items.map((item) => textOf(item) ?? "").join("");
    if (body === "") continue;
    markdown += (parent === current ? "" : (parent?.heading ?? "")) + opening + body + closing;
    current = parent;
  }
  return markdown;
}

function leftOut(items: readonly Item[]): string {
  const notes = items.flatMap(({ note }) => note ?? []);
  const marks = tally(notes);
  const parts = [
    notes.length > 0 && `${count(notes.length, "change")}${marks && ` (${marks})`}`,
    items.length > notes.length && count(items.length - notes.length, "summary row"),
  ].filter(Boolean);
  return parts.length > 0 ? `\n**Left out for length:** ${parts.join(" and ")}.\n` : "";
}
