/** Each count is what choosing it would list: it heeds every filter but the ones that it replaces. */

import type { Attention, Bar, Count, Note } from "../model.js";
import { FACETS, NO_ATTENTION, type Facet, type Filters } from "../query.js";
import { VALUE_NAMES } from "../vocabulary.js";
import { deprecates, select } from "./select.js";

const VALUES_OF: Record<Facet, (note: Note) => string[]> = {
  breaking: (note) => (note.breaking ? [note.breaking] : []),
  security: (note) => (note.security ? ["yes"] : []),
  deprecated: (note) => (deprecates(note) ? ["yes"] : []),
  touches: (note) => (note.touches?.length ? ["yes"] : []),
  kind: (note) => [note.kind],
  release: (note) => note.releases,
  sig: (note) => note.sigs,
  scope: (note) => (note.scope ? [note.scope] : []),
  author: (note) => note.authors,
};

export function countFacets(notes: Note[], filters: Filters): Record<Facet, Count[]> {
  const matching = select(notes, filters);
  const counts = FACETS.map((facet) => {
    const chosen = filters[facet];
    return [
      facet,
      countFacet(chosen.length > 0 ? select(notes, { ...filters, [facet]: [] }) : matching, facet, chosen),
    ];
  });
  return Object.fromEntries(counts) as Record<Facet, Count[]>;
}

function countFacet(notes: Note[], facet: Facet, chosen: string[]): Count[] {
  // The package's filter ignores letter case, so `Kubeadm` and `kubeadm` are one choice.
  const keyOf = (value: string): string => (facet === "release" ? value : value.toLowerCase());
  const counts = new Map<string, Count>();
  for (const note of notes) {
    for (const value of VALUES_OF[facet](note)) {
      const known = counts.get(keyOf(value));
      if (known) known.count++;
      else counts.set(keyOf(value), { value, count: 1 });
    }
  }
  for (const value of chosen)
    counts.set(keyOf(value), { value, count: counts.get(keyOf(value))?.count ?? 0 });

  const fixed = VALUE_NAMES[facet];
  if (fixed) return Object.keys(fixed).flatMap((value) => counts.get(value) ?? []);
  return facet === "release" ? [...counts.values()] : [...counts.values()].sort((a, b) => b.count - a.count);
}

/** An upgrade lists its notes by urgency, which leaves their releases in no order. */
export function newestFirst(releases: Count[], oldestFirst: string[]): Count[] {
  const places = new Map(oldestFirst.map((version, index) => [version, index]));
  return releases.toSorted((a, b) => (places.get(b.value) ?? -1) - (places.get(a.value) ?? -1));
}

export function countAttention(notes: Note[], filters: Filters): Attention {
  const counts = { declared: 0, likely: 0, security: 0, deprecated: 0, touches: 0 };
  for (const note of select(notes, { ...filters, ...NO_ATTENTION })) {
    if (note.breaking) counts[note.breaking]++;
    if (note.security) counts.security++;
    if (deprecates(note)) counts.deprecated++;
    if (note.touches?.length) counts.touches++;
  }
  return counts;
}

export function countBars(notes: Note[], filters: Filters): Bar[] {
  const bars = new Map<string, Bar>();
  for (const { kind, releases } of select(notes, { ...filters, kind: [], release: [] })) {
    for (const release of releases) {
      const bar = bars.get(release) ?? { release, total: 0, kinds: {} };
      bar.total++;
      bar.kinds[kind] = (bar.kinds[kind] ?? 0) + 1;
      bars.set(release, bar);
    }
  }
  return [...bars.values()];
}
