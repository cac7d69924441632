import type { Diagnostic } from "../types.js";

/** The codes that leave every note in its place. Any other, including one added later, is a doubt. */
const HARMLESS = [
  "ambiguous-date",
  "invalid-date",
  "too-many-links",
  "approximate-version",
  "later-backports",
  "unversioned-notes",
  "unreleased-notes",
  "empty-release",
  "yanked-release",
  "many-places",
];

/** Whether notes may be missing from the result, so that finding nothing in it is no all-clear. */
export const mayHideNotes = ({ code }: Pick<Diagnostic, "code">): boolean => !HARMLESS.includes(code);

/** Whether it says that the result has the notes of several packages. */
export const mixesPackages = ({ code }: Pick<Diagnostic, "code">): boolean => code === "several-packages";

/** Whether it says that the sources may be of different projects: a false alarm where they are known to be of one. */
export const doubtsOneProject = ({ code }: Pick<Diagnostic, "code">): boolean => code === "unrelated-sources";

/** Whether it says that a release in the range has no notes. */
export const findsEmptyRelease = ({ code }: Pick<Diagnostic, "code">): boolean => code === "empty-release";

/** A front end's own caveats, and then the result's. */
export function warningsOf(
  result: { diagnostics: Diagnostic[] } | null,
  caveats: readonly string[] = [],
): string[] {
  return [...caveats, ...(result?.diagnostics ?? []).map(({ message }) => message)];
}
