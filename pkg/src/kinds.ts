import type { Kind } from "./types.js";

/** The ten kinds, in the order of the Rust enum. */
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
