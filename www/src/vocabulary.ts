/** What the page calls its filters. The package's presentation layer names everything else. */

import { KIND_LABELS } from "../../pkg/src/present/kinds.js";
import { URGENCY_LABELS } from "../../pkg/src/present/urgency.js";
import type { Facet } from "./query.js";

export const FACET_NAMES: Record<Facet, string> = {
  breaking: "Breaking",
  security: "Security",
  deprecated: "Deprecated",
  touches: "Your code",
  kind: "Kind",
  release: "Release",
  sig: "SIG",
  scope: "Scope",
  author: "Author",
};

/** The facets that have a fixed set of values, with the name of each. */
export const VALUE_NAMES: Partial<Record<Facet, Record<string, string>>> = {
  breaking: { declared: URGENCY_LABELS.breaking.title, likely: URGENCY_LABELS["likely-breaking"].title },
  security: { yes: "Security-related" },
  deprecated: { yes: "Deprecates something" },
  touches: { yes: URGENCY_LABELS.touches.title },
  kind: KIND_LABELS,
};
