/** Reads a bot's vulnerability alert, which is one note however long its advisory is. */

import type { Reading } from "./types.js";
import { sideOfElement } from "./viewport.js";

/** The bot has declared it a vulnerability, and the heading passes that on. */
const HEADING = "## Security\n\n";

export function readAlert(element: Element, markdown: string): Reading {
  return {
    text: `${HEADING}- ${markdown.replace(/\s+/g, " ")}`,
    elementsIn: () => [{ element, isFirst: true }],
    elementsApartFrom: () => [],
    sideOf: () => sideOfElement(element),
  };
}
