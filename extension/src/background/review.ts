/** Asks `upgrade` the page's question. Which notes are in a range is decided there, and nowhere here. */

import type { Question, Review } from "../messages.js";
import { reviewChoice } from "./choice.js";
import { reviewUpdates } from "./updates.js";

export function review({ notes, range }: Question): Review {
  const numbered = notes.map((each, index) => ({ ...each, index }));
  return Array.isArray(range) ? reviewUpdates(numbered, range) : reviewChoice(numbered, range);
}
