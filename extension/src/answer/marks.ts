/** The marks that the extension counts, filters by and steps through. */

import type { UpgradeEntry } from "changelens";

/** Gravest first. The label is short, to fit on a chip. */
export const MARKS = [
  { mark: "breaking", label: "breaking" },
  { mark: "security", label: "security" },
  { mark: "likely-breaking", label: "likely breaking" },
] as const;

export type Mark = (typeof MARKS)[number]["mark"];

export const isUrgent = ({ urgency }: UpgradeEntry): boolean => MARKS.some(({ mark }) => mark === urgency);
