import { toMarkdown, upgrade, type Source } from "changelens";

import { matchingAny } from "../filters.js";
import type { SummaryRequest } from "../messages.js";
import { identify } from "./analyse.js";

/** The most that GitHub takes in a comment. */
const MAX_COMMENT = 65_536;
/** Room for a package's heading. */
const HEADING = 300;

/** One summary for each package on the page, since their versions have nothing to do with each other. */
export function summarise({ notes, installed, filters, warnings }: SummaryRequest): string {
  const packages = new Map<string | null, Source[]>();
  for (const body of notes) {
    const { options, package: owner } = identify(body);
    packages.set(owner, [...(packages.get(owner) ?? []), { text: body.text, ...options }]);
  }
  const maxLength = Math.max(HEADING, Math.floor(MAX_COMMENT / packages.size) - HEADING);
  const caveats = warnings.map((message) => ({ code: "page", message, span: null, source: null }));

  const summaries = [...packages].map(([owner, sources]) => {
    // Where the page does not say whose the notes are, their own headings may.
    const byHeadings = owner === null && !packages.has(installed?.package ?? null);
    const from = owner === installed?.package || byHeadings ? installed?.version : undefined;
    const result = upgrade(sources, { from, package: (byHeadings && installed?.package) || undefined });
    const entries = matchingAny(result.entries, filters);
    const diagnostics = [...caveats, ...result.diagnostics];
    const heading = owner === null ? "" : `# \`${owner.replace(/[`\s]+/g, " ")}\`\n\n`;
    return heading + toMarkdown({ ...result, entries, diagnostics }, { maxLength });
  });
  return summaries.join("\n");
}
