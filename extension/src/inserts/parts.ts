/** What the verdict and the lines above blocks are made of. */

import type { Entry } from "changelens";

import { numeral } from "../../../pkg/src/present/numbers.js";
import { countMarks } from "../../../pkg/src/present/urgency.js";
import { MARKS, type Mark } from "../answer/marks.js";
import { element } from "../element.js";

export const part = (name: string, ...children: (Node | string)[]): HTMLElement =>
  element("span", { "data-changelens-chip": name }, ...children);

export const spaced = (parts: Element[]): (Element | string)[] => parts.flatMap((each) => [each, " "]);

export const link = (href: string, text: string): HTMLElement =>
  element("a", { href, rel: "noreferrer" }, text);

/** The marks that `entries` have, each with words such as `2 breaking`. */
export function markCounts(entries: Entry[]): { mark: Mark; text: string }[] {
  const counts = countMarks(entries);
  const present = MARKS.filter(({ mark }) => counts[mark] > 0);
  return present.map(({ mark, label }) => ({ mark, text: `${numeral(counts[mark])} ${label}` }));
}
