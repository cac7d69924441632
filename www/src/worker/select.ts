/** Which notes a query lists. */

import { filter, type Filter } from "changelens";

import { affects, deprecates } from "../../../pkg/src/present/urgency.js";
import type { Note } from "../model.js";
import { isFiltered, NO_FILTERS, type Filters, type Query } from "../query.js";
import type { Listing } from "./listing.js";

export interface Selection {
  listing: Listing;
  /** The query as it was applied. */
  query: Query;
  /** The notes that match the search. */
  found: Note[];
  /** Those among them that match the other filters too. */
  notes: Note[];
}

export function selectionOf(listing: Listing, asked: Query): Selection {
  // A link can ask for the notes that affect its sender's code. With no code here, that would hide every note.
  const query = listing.upgrade?.checked ? asked : { ...asked, touches: [] };
  const found = select(listing.notes, { words: query.words });
  return { listing, query, found, notes: select(found, { ...query, words: "" }) };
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
      (touches.length === 0 || affects(note)),
  );
}
