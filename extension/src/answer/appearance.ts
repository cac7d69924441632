/** What an entry's badge says. */

import type { Entry, Kind } from "changelens";

import type { Settings } from "../settings.js";

export interface Appearance {
  badge: string;
  /** Picks the colour. */
  tone: Kind | "breaking";
  isUrgent: boolean;
  /** The first thing on the badge is our reading, not the maintainers' word. */
  isInferred: boolean;
}

/** Undefined where the settings leave nothing to show. */
export function appearance(entry: Entry, { highlight, kinds }: Settings): Appearance | undefined {
  const parts: Appearance[] = [];
  const add = (tone: Appearance["tone"], isInferred: boolean, isUrgent: boolean) => {
    const doubted = isUrgent ? `likely ${tone}` : `${tone}?`;
    parts.push({ tone, isInferred, isUrgent, badge: isInferred ? doubted : tone });
  };

  if (entry.breaking === "declared" && highlight.breaking) add("breaking", false, true);
  if (entry.security && highlight.security) add("security", entry.securityBasis === "wording", true);
  if (entry.breaking === "likely" && highlight.likelyBreaking) add("breaking", true, true);
  const isInferred = entry.basis === "wording";
  // Security has one switch and one badge, whether it is the note's kind or not.
  if (entry.kind !== "security" && kinds[entry.kind] && (highlight.inferredKinds || !isInferred))
    add(entry.kind, isInferred, false);
  return parts[0] && { ...parts[0], badge: parts.map(({ badge }) => badge).join(" · ") };
}
