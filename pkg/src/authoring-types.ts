/** The results of `check` and `nextVersion`. They are plain, JSON-safe data. */

import type { Diagnostic, Entry } from "./types.js";

/** Something in a changelog that its readers or their tools will trip on. */
export interface Problem extends Diagnostic {
  /** An `error` is shown by the text itself; a `warning` is inferred, or may be meant. */
  severity: "error" | "warning";
}

export interface NextVersion {
  /** The latest release. */
  current: string | null;
  /** Null where nothing is unreleased, or the versions are not semantic; `reason` says which. */
  version: string | null;
  /** The number that goes up. */
  bump: "major" | "minor" | "patch" | null;
  /** A sentence for people. */
  reason: string;
  /** Where `version` rests on our reading of the wording, the version that headings and markers alone call for. */
  declaredVersion: string | null;
  /** The notes that decide it. */
  entries: Entry[];
}
