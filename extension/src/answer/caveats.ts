/** What the page's layout says is missing from the notes. */

import type { Page, ShownUpdate, Source } from "../pages/types.js";
import type { Caveats } from "./answer.js";

/** `problems` are the reasons why sources could not be read. */
export function caveatsOf({ sources, warnings = [], bot }: Page, problems: string[]): Caveats {
  const unread = problems.map((problem) => `Not read: ${problem.replace(/\.$/, "")}.`);
  const sourcesOf = (update?: number) => sources.filter((source) => source.update === update);
  const ofUpdate = ({ to, warnings }: ShownUpdate, index: number) => {
    const own = sourcesOf(index);
    const isBare = to !== undefined && own.every(({ isAlert }) => isAlert);
    return [...(isBare ? ["The description has no release notes for it."] : cuts(own)), ...warnings];
  };
  return {
    page: [...new Set([...cuts(sourcesOf(undefined)), ...unread, ...warnings])],
    results: bot?.updates.map(ofUpdate) ?? [],
  };
}

function cuts(sources: Source[]): string[] {
  const cut = sources.filter(({ cutShortBy }) => cutShortBy);
  const versions = cut.flatMap(({ version }) => version ?? []).join(", ");
  const whose = versions ? `the notes of ${versions}` : "these notes";
  return cut[0] ? [`${cut[0].cutShortBy} cut ${whose} short; the rest is not counted.`] : [];
}
