/** What the reader has chosen to see. The link holds all of it, except for an update, whose files are private. */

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
  view: "notes" | "upgrade" | "update";
  json: boolean;
  from: string;
  to: string;
  /** The package to follow, where the release headings name several. */
  package: string;
  /** The upgraded package, as the reader's code imports it. */
  dependency: string;
  /** The key of the changed package whose notes are shown in an update. Empty for the table of packages. */
  opened: string;
}

export const TYPED_FIELDS = ["words", "from", "to", "dependency"] as const;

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
  dependency: "",
  opened: "",
};

export function isFiltered(filters: Filters): boolean {
  return filters.words.trim() !== "" || FACETS.some((facet) => filters[facet].length > 0);
}

export function toggled(filters: Filters, facet: Facet, value: string): Partial<Filters> {
  const chosen = filters[facet];
  return { [facet]: chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value] };
}
