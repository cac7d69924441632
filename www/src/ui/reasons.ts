/** Why a note has its kind and marks, in words. */

import type { Note } from "../model.js";
import { KIND_NAMES } from "../vocabulary.js";
import type { IconName } from "./icons.js";

/** Below this, an inferred kind is shown as a guess. */
const SURE_ENOUGH = 0.6;

export interface Mark {
  tone: IconName;
  name: string;
  declared: boolean;
  reason: string;
}

const quote = (words: string): string => `“${words}”`;
const citing = (evidence: string | null): string => (evidence ? `: ${quote(evidence)}` : ".");

export const isGuess = (note: Note): boolean => note.basis === "wording" && note.confidence < SURE_ENOUGH;
export const percent = (note: Note): string => `${Math.min(99, Math.round(note.confidence * 100))}%`;

export function kindMark(note: Note): Mark {
  const evidence = note.evidence.map(quote).join(", ");
  const reason = {
    heading: `Declared by its heading${citing(note.section.join(" › "))}`,
    marker: `Declared by the marker ${evidence}`,
    wording: `Inferred from the wording, ${isGuess(note) ? "only " : ""}${percent(note)} sure${evidence ? `: ${evidence}` : "."}`,
  }[note.basis];
  return { tone: note.kind, name: KIND_NAMES[note.kind], declared: note.basis !== "wording", reason };
}

/** The marks that are independent of its kind. */
export function attentionMarks(note: Note): Mark[] {
  const marks: Mark[] = [];
  const why = (declared: boolean, evidence: string | null): string =>
    `${declared ? "Declared by the maintainers" : "Inferred from the wording"}${citing(evidence)}`;
  if (note.touches?.length) {
    const reason = `Found in your manifests or flags: ${note.touches.join(", ")}`;
    marks.push({ tone: "touches", name: "Touches your files", declared: true, reason });
  }
  if (note.breaking) {
    const declared = note.breaking === "declared";
    const name = declared ? "Breaking" : "Likely breaking";
    marks.push({ tone: "breaking", name, declared, reason: why(declared, note.breakingEvidence) });
  }
  if (note.security && note.kind !== "security") {
    const declared = note.securityBasis !== "wording";
    marks.push({
      tone: "security",
      name: "Security",
      declared,
      reason: why(declared, note.securityEvidence),
    });
  }
  return marks;
}
