/** What an entry's badge says, and why. */

import type { Basis, Entry, Kind } from "changelens";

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
  const isSaid = parts.some(({ tone }) => tone === entry.kind);
  if (kinds[entry.kind] && (highlight.inferredKinds || !isInferred) && !isSaid)
    add(entry.kind, isInferred, false);
  return parts[0] && { ...parts[0], badge: parts.map(({ badge }) => badge).join(" · ") };
}

/** A claim and its grounds for each thing that is said of `entry`. */
export function reasons(entry: Entry): [claim: string, grounds: string][] {
  const found: [string, string][] = [];
  if (entry.breaking === "declared") found.push(["Breaking", declared(entry.breakingEvidence)]);
  if (entry.breaking === "likely") found.push(["Likely breaking", inferred([entry.breakingEvidence])]);
  if (entry.security) found.push(["Security", grounds(entry.securityBasis, [entry.securityEvidence])]);
  if (entry.security && entry.kind === "security") return found;

  const kind = entry.kind.charAt(0).toUpperCase() + entry.kind.slice(1);
  const evidence = entry.basis === "heading" ? [entry.section.join(" › ")] : entry.evidence;
  const chance = entry.basis === "wording" ? `, ${Math.round(entry.confidence * 100)}% sure` : "";
  return [...found, [kind, grounds(entry.basis, evidence) + chance]];
}

type Words = (string | null)[];

function quoted(words: Words): string {
  const given = words.filter(Boolean).map((word) => `“${word}”`);
  return given.length > 0 ? ` (${given.join(", ")})` : "";
}

const declared = (...words: Words) => `declared by the maintainers${quoted(words)}`;
const inferred = (words: Words) => `inferred from the wording${quoted(words)}`;
const grounds = (basis: Basis | null, words: Words) =>
  basis === "wording" ? inferred(words) : declared(...words);
