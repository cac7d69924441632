/** Each count is what choosing it would list: it heeds every filter but the ones that it replaces. */

import type { Urgency } from "changelens";

import { authorKey, scopeKey, sigKey } from "../../../pkg/src/present/search.js";
import { affects, countMarks, deprecates } from "../../../pkg/src/present/urgency.js";
import type { Bar, Count, Note } from "../model.js";
import { FACETS, NO_ATTENTION, type Facet, type Filters } from "../query.js";
import { VALUE_NAMES } from "../vocabulary.js";
import { select } from "./select.js";

const VALUES_OF: Record<Facet, (note: Note) => string[]> = {
  breaking: (note) => (note.breaking ? [note.breaking] : []),
  security: (note) => (note.security ? ["yes"] : []),
  deprecated: (note) => (deprecates(note) ? ["yes"] : []),
  touches: (note) => (affects(note) ? ["yes"] : []),
  kind: (note) => [note.kind],
  release: (note) => note.releases,
  sig: (note) => note.sigs,
  scope: (note) => (note.scope ? [note.scope] : []),
  author: (note) => note.authors,
};

/** Values that the package's filter takes for the same, such as `Kubeadm` and `kubeadm`, are one choice. */
const KEYS: Partial<Record<Facet, (value: string) => string>> = {
  sig: sigKey,
  scope: scopeKey,
  author: authorKey,
};

export function countFacets(notes: Note[], filters: Filters): Record<Facet, Count[]> {
  const matching = select(notes, filters);
  const counts = FACETS.map((facet) => {
    const chosen = filters[facet];
    const candidates = chosen.length > 0 ? select(notes, { ...filters, [facet]: [] }) : matching;
    return [facet, countFacet(candidates, facet, chosen)];
  });
  return Object.fromEntries(counts) as Record<Facet, Count[]>;
}

function countFacet(notes: Note[], facet: Facet, chosen: string[]): Count[] {
  const keyOf = KEYS[facet] ?? String;
  const chosenKeys = new Set(chosen.map(keyOf));
  // `notes` gives the order, which must not change as values are chosen.
  const tallies = new Map<string, { value: string; notes: number; unlisted: number }>();
  for (const note of notes) {
    const values = new Map(VALUES_OF[facet](note).map((value) => [keyOf(value), value]));
    const isListed = chosen.length > 0 && [...values.keys()].some((key) => chosenKeys.has(key));
    for (const [key, value] of values) {
      const tally = tallies.get(key) ?? { value, notes: 0, unlisted: 0 };
      tally.notes++;
      if (!isListed) tally.unlisted++;
      tallies.set(key, tally);
    }
  }
  for (const value of chosen)
    tallies.set(keyOf(value), { notes: 0, unlisted: 0, ...tallies.get(keyOf(value)), value });

  const fixed = VALUE_NAMES[facet];
  const ordered = fixed
    ? Object.keys(fixed).flatMap((value) => tallies.get(value) ?? [])
    : [...tallies.values()];
  if (!fixed && facet !== "release") ordered.sort((a, b) => b.notes - a.notes);
  return ordered.map(({ value, notes, unlisted }) => {
    const isAdded = chosen.length > 0 && !chosen.includes(value);
    return { value, count: isAdded ? unlisted : notes, isAdded };
  });
}

/** An upgrade lists its notes by urgency, which leaves their releases in no order. */
export function newestFirst(releases: Count[], oldestFirst: string[]): Count[] {
  const places = new Map(oldestFirst.map((version, index) => [version, index]));
  return releases.toSorted((a, b) => (places.get(b.value) ?? -1) - (places.get(a.value) ?? -1));
}

export function countTiles(notes: Note[], filters: Filters): Record<Urgency, number> {
  return countMarks(select(notes, { ...filters, ...NO_ATTENTION }));
}

/** A row replaces the chosen releases, and a segment the chosen kinds too. */
export function countBars(notes: Note[], filters: Filters): Bar[] {
  const bars = new Map<string, Bar>();
  for (const { kind, releases } of select(notes, { ...filters, kind: [], release: [] })) {
    for (const release of releases) {
      const bar = bars.get(release) ?? { release, total: 0, kinds: {} };
      if (filters.kind.length === 0 || filters.kind.includes(kind)) bar.total++;
      bar.kinds[kind] = (bar.kinds[kind] ?? 0) + 1;
      bars.set(release, bar);
    }
  }
  return [...bars.values()];
}
