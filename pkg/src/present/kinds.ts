import type { Kind } from "../types.js";

/** Every kind of change. */
export const KINDS: readonly Kind[] = [
  "feature",
  "fix",
  "change",
  "deprecation",
  "removal",
  "security",
  "performance",
  "docs",
  "dependency",
  "chore",
];

/** Each kind's name for people, from the kind that most often needs attention to the one that least does. */
export const KIND_LABELS: Readonly<Record<Kind, string>> = {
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

/** The order for charts and filters. */
export const KINDS_GRAVEST_FIRST = /* @__PURE__ */ Object.keys(KIND_LABELS) as readonly Kind[];
