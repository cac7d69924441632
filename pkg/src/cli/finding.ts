/** What a command found. Annotations, SARIF, the baseline and `--fail-on` all read this one list. */

import { createHash } from "node:crypto";
import { relative, resolve, sep } from "node:path";

export const CONDITIONS = ["affected", "requirements", "breaking", "security", "touches"] as const;
export type Condition = (typeof CONDITIONS)[number];

export interface Location {
  /** Relative to the working directory. */
  path: string;
  /** From 1. */
  line: number;
  /** The line's text, which keeps a fingerprint the same when the line moves. */
  text?: string | null;
}

export interface Finding {
  /** A stable kebab-case name for its sort: `affected`, `breaking`, or a diagnostic's code. */
  rule: string;
  level: "error" | "warning" | "note";
  /** A few words to head it. */
  title: string;
  /** Plain text. */
  message: string;
  /** Where to show it: the affected lines, or else where it comes from. */
  locations: Location[];
  /** The same in every run, wherever the note or line moves. See `identifier`. */
  id: string;
  /** What the baseline says of it, for those who read the diff. */
  about: { package?: string; release?: string; text: string };
  /** The values of `--fail-on` that it meets. */
  conditions?: Condition[];
  /** Notes may be missing because of it. */
  isDoubt?: boolean;
}

function digest(parts: readonly unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}

/**
 * Makes the ids of one run from what each finding says, never from its position. A repeat gets an id of its
 * own, so that accepting one does not accept the next. Baselines store these ids: a change needs a new version.
 */
export function identifier(): (...parts: (string | null)[]) => string {
  const seen = new Map<string, number>();
  return (...parts) => {
    const id = digest(parts.map((part) => part?.replace(/\s+/g, " ").trim() ?? ""));
    const repeats = seen.get(id) ?? 0;
    seen.set(id, repeats + 1);
    return repeats === 0 ? id : `${id}-${repeats + 1}`;
  };
}

/** GitHub wants paths from the repository's root, whatever the job's working directory. */
export function repositoryPath(path: string): string {
  return relative(process.env.GITHUB_WORKSPACE ?? "", resolve(path)).replaceAll(sep, "/");
}
