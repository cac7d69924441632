import type { Side } from "./types.js";

export function sideOfBox({ top, bottom }: { top: number; bottom: number }): Side {
  return bottom <= 0 ? "above" : top >= innerHeight ? "below" : "within";
}

/** What is folded away or hidden is where its nearest visible ancestor is. */
export function sideOfElement(element: Element | undefined): Side {
  let shown: Element | null | undefined = element;
  while (shown && !shown.checkVisibility()) shown = shown.parentElement;
  return shown ? sideOfBox(shown.getBoundingClientRect()) : "below";
}
