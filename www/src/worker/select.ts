import { filter, type Filter } from "changelens";

import type { Note } from "../model.js";
import { isFiltered, NO_FILTERS, type Filters } from "../query.js";

/** A note may deprecate a flag and still be filed as a feature or a clean-up. */
export function deprecates(note: Note): boolean {
  return note.kind === "deprecation" || note.subjects.some(({ fate }) => fate === "deprecated");
}

/** The package's filter, and the facets that only the page has. */
export function select(notes: Note[], filters: Partial<Filters>): Note[] {
  const chosen = { ...NO_FILTERS, ...filters };
  if (!isFiltered(chosen)) return notes;
  const { release, deprecated, touches, kind, breaking, security, sig, scope, author, words } = chosen;
  const criteria = { kind, breaking, security: security.length > 0, sig, scope, author, words } as Filter;
  return filter(notes, criteria).filter(
    (note) =>
      (release.length === 0 || note.releases.some((name) => release.includes(name))) &&
      (deprecated.length === 0 || deprecates(note)) &&
      (touches.length === 0 || !!note.touches?.length),
  );
}
