import type { Kind } from "changelens";

/** In the order that the toolbar and the popup list them. */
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
