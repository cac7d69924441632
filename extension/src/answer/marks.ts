/** The marks that the extension counts, filters by and steps through. */

import type { Entry } from "changelens";

import { HAS_MARK } from "../../../pkg/src/present/urgency.js";

/** Gravest first. The label is short, to fit on a chip. */
export const MARKS = [
  { mark: "breaking", label: "breaking" },
  { mark: "security", label: "security" },
  { mark: "likely-breaking", label: "likely breaking" },
] as const;

export type Mark = (typeof MARKS)[number]["mark"];

export const isUrgent = (entry: Entry): boolean => MARKS.some(({ mark }) => HAS_MARK[mark](entry));

/** Lower is graver. */
export function gravity(entry: Entry): number {
  const index = MARKS.findIndex(({ mark }) => HAS_MARK[mark](entry));
  return index < 0 ? MARKS.length : index;
}
