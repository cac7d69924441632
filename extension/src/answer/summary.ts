/** The Markdown that Copy puts on the clipboard. */

import { MAX_COMMENT_LENGTH, packagesMarkdown, upgradeMarkdown } from "../../../pkg/src/present/markdown.js";
import { numeral } from "../../../pkg/src/present/numbers.js";
import { worstFirst } from "../../../pkg/src/present/packages.js";
import { summary } from "../../../pkg/src/present/verdict.js";
import type { Answer, PackageAnswer } from "./answer.js";
import type { Row } from "./updates.js";

/** `rows` are given on a bot's pull request. */
export function summaryOf(answer: Answer, rows?: Row[]): string {
  const { packages, caveats, isFiltered } = answer;
  // A table of filtered counts would show "0" for what is only filtered out.
  if (rows && !isFiltered)
    return packagesMarkdown(worstFirst(rows), { caveats, maxLength: MAX_COMMENT_LENGTH });

  const maxLength = Math.floor(MAX_COMMENT_LENGTH / packages.length) - 1;
  const reports = packages.map((whole, index) => {
    const { name, upgrade, caveats: own } = isFiltered ? narrowed(whole, answer) : whole;
    return upgradeMarkdown(upgrade, { name, maxLength, caveats: index === 0 ? [...caveats, ...own] : own });
  });
  return reports.join("\n");
}

/** Tables and introductions are about all the notes, so a filter leaves them out. */
function narrowed({ name, upgrade, caveats }: PackageAnswer, { listed }: Answer): PackageAnswer {
  const entries = upgrade.entries.filter((entry) => listed.has(entry));
  return {
    name,
    upgrade: { ...upgrade, entries, subjects: [], dependencies: [], intros: [], requirements: [] },
    caveats: [`A filter keeps ${numeral(entries.length)} of ${summary(upgrade)}`, ...caveats],
  };
}
