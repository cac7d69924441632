/** The line above a folded or cut block of notes. */

import type { UpgradeEntry } from "changelens";

import { count, numeral } from "../../../pkg/src/present/numbers.js";
import { NO_BREAKING } from "../../../pkg/src/present/verdict.js";
import { element } from "../element.js";
import type { Update } from "../messages.js";
import type { Source } from "../pages/types.js";
import { withRange } from "../range-link.js";
import { link, markCounts, part, spaced } from "./parts.js";

interface Block {
  sources: Source[];
  entries: Set<UpgradeEntry>;
}

/** Each block's line. `sources` are those that the entries' `copies` refer to. */
export function blockLines(
  sources: Source[],
  entries: UpgradeEntry[],
  updates?: Update[],
): Map<Element, Element> {
  const blocks = new Map<Element, Block>();
  const blockOfSource = sources.map((source) => {
    if (!source.summaryAbove) return undefined;
    const block = blocks.get(source.summaryAbove) ?? { sources: [], entries: new Set() };
    blocks.set(source.summaryAbove, block);
    block.sources.push(source);
    return block;
  });
  for (const entry of entries)
    for (const { source } of entry.copies) blockOfSource[source]?.entries.add(entry);

  const lines = new Map<Element, Element>();
  const seen = new Set<UpgradeEntry>();
  for (const [above, block] of blocks) {
    const own = [...block.entries];
    const repeated = own.filter((entry) => seen.has(entry)).length;
    for (const entry of own) seen.add(entry);
    const parts = [...counts(own, repeated), ...closing(block.sources, own, updates)];
    lines.set(above, element("div", { "data-changelens-ui": "summary" }, ...spaced(parts)));
  }
  return lines;
}

function counts(entries: UpgradeEntry[], repeated: number): Element[] {
  if (entries.length === 0) return [part("remark", "No notes are counted here; read the block itself.")];
  return [
    part("total", count(entries.length, "note")),
    ...markCounts(entries).map(({ mark, text }) => part(mark, text)),
    ...(repeated > 0 ? [part("remark", `${numeral(repeated)} also listed above, and counted once.`)] : []),
  ];
}

function closing(sources: Source[], entries: UpgradeEntry[], updates?: Update[]): Element[] {
  const cut = sources.find(({ cutShortBy }) => cutShortBy);
  if (!cut) {
    const looksHarmless = entries.length > 0 && markCounts(entries).length === 0;
    return looksHarmless ? [part("remark", NO_BREAKING)] : [];
  }
  const update = updates?.[cut.update ?? -1];
  return [
    part("warning", `Cut short by ${cut.cutShortBy}: the rest may hold breaking changes.`),
    ...(cut.fullNotes && update ? [link(withRange(cut.fullNotes, update), "Read the full notes")] : []),
  ];
}
