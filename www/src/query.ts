/** What the reader has chosen to see. All of it lives in the link. */

export const FACETS = [
  "breaking",
  "security",
  "deprecated",
  "touches",
  "kind",
  "release",
  "sig",
  "scope",
  "author",
] as const;
export type Facet = (typeof FACETS)[number];

/** Values of one facet combine with OR, different facets with AND. `security`, `deprecated` and `touches` hold `"yes"`. */
export type Filters = Record<Facet, string[]> & { words: string };

export interface Query extends Filters {
  view: "notes" | "upgrade";
  json: boolean;
  from: string;
  to: string;
  package: string;
}

/** Choosing one of the counts at the top resets these, so that the list is as long as the count said. */
export const NO_ATTENTION = {
  breaking: [],
  security: [],
  deprecated: [],
  touches: [],
  kind: [],
} satisfies Partial<Filters>;
export const NO_FILTERS: Filters = {
  ...NO_ATTENTION,
  release: [],
  sig: [],
  scope: [],
  author: [],
  words: "",
};
export const DEFAULT_QUERY: Query = {
  ...NO_FILTERS,
  view: "notes",
  json: false,
  from: "",
  to: "",
  package: "",
};

export function isFiltered(filters: Filters): boolean {
  return filters.words.trim() !== "" || FACETS.some((facet) => filters[facet].length > 0);
}

export function toggled(filters: Filters, facet: Facet, value: string): Partial<Filters> {
  const chosen = filters[facet];
  return { [facet]: chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value] };
}
