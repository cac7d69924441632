/** The Markdown that Copy puts on the clipboard. */

import type { Upgrade } from "changelens";

import { MAX_COMMENT_LENGTH, packagesMarkdown, upgradeMarkdown } from "../../../pkg/src/present/markdown.js";
import { count, numeral } from "../../../pkg/src/present/numbers.js";
import { narrowedTo, worstFirst } from "../../../pkg/src/present/packages.js";
import type { Answer } from "./answer.js";
import type { Row } from "./updates.js";

/** `rows` are given on a bot's pull request. A filter narrows the list, and never the verdict above it. */
export function summaryOf(answer: Answer, rows?: Row[]): string {
  const { packages, entries, listed, isFiltered } = answer;
  const [only] = packages;
  if (!only) throw new Error("no notes were read");
  const filterCaveat = `A filter keeps ${numeral(listed.size)} of ${count(entries.length, "change")}.`;
  const caveats = isFiltered ? [filterCaveat, ...answer.caveats] : answer.caveats;
  const options = { caveats, maxLength: MAX_COMMENT_LENGTH };
  const matchesIn = (upgrade: Upgrade | null) => {
    if (!isFiltered || !upgrade) return undefined;
    const matches = upgrade.entries.filter((entry) => listed.has(entry));
    return narrowedTo(matches, upgrade);
  };

  if (!rows)
    return upgradeMarkdown(only.upgrade, { ...options, name: only.name, listed: matchesIn(only.upgrade) });
  const updates = rows.map((row) => ({ ...row, listed: matchesIn(row.upgrade) }));
  return packagesMarkdown(worstFirst(updates), options);
}
