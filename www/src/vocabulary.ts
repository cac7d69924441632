/** What the page calls things. */

import type { Kind, Subject, Urgency } from "changelens";

import type { Facet } from "./query.js";

/** In the order of the chart and the filter. */
export const KIND_NAMES: Record<Kind, string> = {
  removal: "Removal",
  deprecation: "Deprecation",
  security: "Security",
  change: "Change",
  feature: "Feature",
  fix: "Fix",
  performance: "Performance",
  dependency: "Dependency",
  docs: "Docs",
  chore: "Chore",
};
export const KINDS = Object.keys(KIND_NAMES) as Kind[];

export const FACET_NAMES: Record<Facet, string> = {
  breaking: "Breaking",
  security: "Security",
  deprecated: "Deprecated",
  touches: "Your files",
  kind: "Kind",
  release: "Release",
  sig: "SIG",
  scope: "Scope",
  author: "Author",
};

/** The facets that have a fixed set of values, with the name of each. */
export const VALUE_NAMES: Partial<Record<Facet, Record<string, string>>> = {
  breaking: { declared: "Declared breaking", likely: "Likely breaking" },
  security: { yes: "Security-related" },
  deprecated: { yes: "Deprecates something" },
  touches: { yes: "Touches your files" },
  kind: KIND_NAMES,
};

export const URGENCIES: Record<Urgency, { name: string; about: string }> = {
  touches: { name: "Touches your files", about: "They name something found in your manifests or flags." },
  breaking: { name: "Breaking", about: "The maintainers say so." },
  security: { name: "Security", about: "They fix or disclose a vulnerability." },
  "likely-breaking": { name: "Likely breaking", about: "Inferred from the wording." },
  deprecation: { name: "Deprecations", about: "Due to go in a later release." },
  other: { name: "Everything else", about: "Not flagged, but any change can matter to you." },
};

export const SUBJECT_TYPES: Record<Subject["type"], string> = {
  flag: "Flag",
  "feature-gate": "Feature gate",
  api: "API",
  metric: "Metric",
  env: "Variable",
  symbol: "Symbol",
};

export const NO_VERSION = "No version";
