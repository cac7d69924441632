/** Sizes, lists and errors as the page writes them. */

import { numeral } from "../../pkg/src/present/numbers.js";

const MAX_NAMED = 3;

/** `a.md, b.md, c.md and 40 more`. */
export function someOf(names: string[]): string {
  const more = names.length - MAX_NAMED;
  return names.slice(0, MAX_NAMED).join(", ") + (more > 0 ? ` and ${numeral(more)} more` : "");
}

export function size(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** The package's errors open with its name, which says nothing here. */
export function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/^changelens: /, "");
}
