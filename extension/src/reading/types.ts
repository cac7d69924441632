import type { Span } from "changelens";

import type { Block } from "../../../pkg/src/dom/blocks.js";

/** The text of some notes, and the way back from its offsets to the page. */
export interface Reading {
  text: string;
  /** Set for lines of code, which cannot be hidden or moved. A `pinned` line keeps its badge in view. */
  lines?: "pinned" | "plain";
  /** The elements now on the page that show `span`, in order. */
  elementsIn(span: Span): Placed[];
  /** Scrolls to where `span` would be, so that GitHub mounts it. */
  approach?(span: Span): void;
  /** The element under the pointer, where an overlay keeps that from being the event's target. */
  elementAt?(event: MouseEvent): Element | undefined;
  /** The headings that have nothing left under them once `hidden` is gone. */
  emptyHeadings?(hidden: ReadonlySet<Element>): Block[];
}

export interface Placed {
  element: Element;
  /** The span starts in this element. */
  isFirst: boolean;
}
