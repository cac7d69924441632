import type { Page } from "../pages/types.js";
import type { Failed, Parsed } from "./library.js";

/** All that keeps the counts from being the whole story. */
export function warningsOf(page: Page | undefined, documents: (Parsed | Failed)[]): string[] {
  const cut = new Map<string, Set<string | undefined>>();
  for (const { cutShortBy, tag, package: name } of documents.map(({ source }) => source)) {
    if (cutShortBy) cut.set(cutShortBy, (cut.get(cutShortBy) ?? new Set<undefined>()).add(tag ?? name));
  }
  const cuts = [...cut].map(([cutter, names]) => {
    const whose = [...names].filter(Boolean).join(", ");
    return `${cutter} cut ${whose ? `the notes of ${whose}` : "these notes"} short; the rest is not counted.`;
  });
  const problems = documents.flatMap((notes) =>
    "problem" in notes ? [`Not read: ${notes.problem.replace(/\.$/, "")}.`] : notes.warnings,
  );
  return [...new Set([...cuts, ...problems, ...(page?.warnings ?? [])])];
}
