/** The order of urgent notes, and their counts. */

import type { Classification } from "../types.js";
import type { UpgradeEntry, Urgency } from "../upgrade-types.js";
import { numeral } from "./numbers.js";

/** Most urgent first. */
export const URGENCIES: readonly Urgency[] = [
  "touches",
  "breaking",
  "security",
  "likely-breaking",
  "deprecation",
  "other",
];

/** A section's title, a sentence on what is in it, and the words after its count. */
export const URGENCY_LABELS: Record<Urgency, { title: string; about: string; counted: string }> = {
  touches: {
    title: "Affects your code",
    about: "They change something that your files use.",
    counted: "affecting your code",
  },
  breaking: { title: "Declared breaking", about: "The maintainers say so.", counted: "declared breaking" },
  security: { title: "Security", about: "They fix or disclose a vulnerability.", counted: "security" },
  "likely-breaking": {
    title: "Likely breaking",
    about: "Inferred from the wording.",
    counted: "likely breaking",
  },
  deprecation: { title: "Deprecations", about: "Due to go in a later release.", counted: "deprecating" },
  other: {
    title: "Other changes",
    about: "Not flagged, but any change can matter to you.",
    counted: "other",
  },
};

/** A note from `parse` or from `upgrade`. */
export type Judged = Classification & Partial<Pick<UpgradeEntry, "touches" | "places">>;

/** Results stored by version 0.1 have `touches` and no `places`. */
export const affects = ({ places, touches }: Judged): boolean => Boolean(places?.length || touches?.length);

/** A note may deprecate a flag and still be filed as a feature or a clean-up. */
export function deprecates({ kind, subjects }: Judged): boolean {
  return kind === "deprecation" || subjects.some(({ fate }) => fate === "deprecated");
}

/** Whether a note has a mark. Unlike its `urgency`, which is only the gravest, it can have several. */
export const HAS_MARK: Record<Exclude<Urgency, "other">, (note: Judged) => boolean> = {
  touches: affects,
  breaking: (note) => note.breaking === "declared",
  security: (note) => note.security,
  "likely-breaking": (note) => note.breaking === "likely",
  deprecation: deprecates,
};

/** The notes with each mark. A note counts under every mark that it has, and under `other` if it has none. */
export function countMarks(notes: readonly Judged[]): Record<Urgency, number> {
  const counts = { touches: 0, breaking: 0, security: 0, "likely-breaking": 0, deprecation: 0, other: 0 };
  for (const note of notes) {
    const marks = URGENCIES.filter((mark) => mark !== "other" && HAS_MARK[mark](note));
    for (const mark of marks) counts[mark]++;
    if (marks.length === 0) counts.other++;
  }
  return counts;
}

/** `2 declared breaking, 1 security`, or nothing where no note has a mark. */
export function tally(notes: readonly Judged[]): string {
  const counts = countMarks(notes);
  return URGENCIES.filter((mark) => mark !== "other" && counts[mark] > 0)
    .map((mark) => `${numeral(counts[mark])} ${URGENCY_LABELS[mark].counted}`)
    .join(", ");
}

export interface UrgencyGroup<T> {
  urgency: Urgency;
  title: string;
  entries: T[];
}

/** Each note once, under its gravest mark. A title says "Other" where an earlier group took some of its notes. */
export function byUrgency<T extends UpgradeEntry>(all: readonly T[]): UrgencyGroup<T>[] {
  const counts = countMarks(all);
  return URGENCIES.flatMap((urgency) => {
    const entries = all.filter((entry) => entry.urgency === urgency);
    const { title } = URGENCY_LABELS[urgency];
    const isRest = urgency !== "touches" && urgency !== "other" && entries.length < counts[urgency];
    if (entries.length === 0) return [];
    return { urgency, title: isRest ? `Other ${title.toLowerCase()}` : title, entries };
  });
}
