/** Why a note has its kind and marks, in words. What maintainers declared is kept apart from what is inferred. */

import type { Classification } from "../types.js";
import { KIND_LABELS } from "./kinds.js";

/** Below this confidence, an inferred kind is shown as a guess. */
const SURE_ENOUGH = 0.6;

export interface Reason {
  /** `Likely breaking`, `Security`, `Fix`. */
  label: string;
  declared: boolean;
  /** A sentence. */
  reason: string;
}

const quote = (words: string): string => `“${words}”`;
const citing = (words: string | null): string => (words ? `: ${quote(words)}` : ".");

/** An inference is never 100%. */
export const percent = (chance: number): string => `${Math.min(99, Math.round(chance * 100))}%`;

export const isGuess = ({ basis, confidence }: Classification): boolean =>
  basis === "wording" && confidence < SURE_ENOUGH;

export function kindReason(note: Classification & { section?: string[] }): Reason {
  const evidence = note.evidence.map(quote).join(", ");
  const certainty = `${isGuess(note) ? "only " : ""}${percent(note.confidence)} sure`;
  const reason = {
    heading: `Declared by its heading${citing(note.section?.join(" › ") ?? null)}`,
    marker: `Declared by the marker ${evidence}`,
    wording: `Inferred from the wording, ${certainty}${evidence ? `: ${evidence}` : "."}`,
  }[note.basis];
  return { label: KIND_LABELS[note.kind], declared: note.basis !== "wording", reason };
}

function markReason(label: string, declared: boolean, evidence: string | null): Reason {
  if (declared) return { label, declared, reason: `Declared by the maintainers${citing(evidence)}` };
  const reason = evidence
    ? `Inferred from the wording: ${quote(evidence)}`
    : "Inferred from the wording as a whole; no one phrase says so.";
  return { label, declared, reason };
}

export function breakingReason({ breaking, breakingEvidence }: Classification): Reason | null {
  if (breaking === null) return null;
  const declared = breaking === "declared";
  return markReason(declared ? "Breaking" : "Likely breaking", declared, breakingEvidence);
}

export function securityReason({ security, securityBasis, securityEvidence }: Classification): Reason | null {
  return security ? markReason("Security", securityBasis !== "wording", securityEvidence) : null;
}

/** `fix`, or `fix (inferred)`. */
export function kindLabel({ kind, basis }: Classification): string {
  return basis === "wording" ? `${kind} (inferred)` : kind;
}

/** The short form of the marks that its kind does not already show: `declared breaking`, `security (inferred)`. */
export function alarms({ breaking, security, securityBasis, kind }: Classification): string[] {
  return [
    ...(breaking === null ? [] : [`${breaking} breaking`]),
    ...(security && kind !== "security"
      ? [`security${securityBasis === "wording" ? " (inferred)" : ""}`]
      : []),
  ];
}
