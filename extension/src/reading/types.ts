import type { Span } from "changelens";

/** The text of some notes, and the way back from its offsets to the page. */
export interface Reading {
  text: string;
  /** Set for lines of code, which cannot be hidden or moved. A `pinned` line keeps its badge in view. */
  lines?: "pinned" | "plain";
  /** The elements now on the page that show `span`, in order. */
  elementsIn(span: Span): Placed[];
  /** The outermost elements that show nothing of `kept` and are no heading above it. */
  elementsApartFrom(kept: ReadonlySet<Element>): Element[];
  sideOf(span: Span): Side;
  /** Scrolls to where `span` would be, so that GitHub mounts it. */
  approach?(span: Span): void;
  /** The element under the pointer, where an overlay keeps that from being the event's target. */
  elementAt?(event: MouseEvent): Element | undefined;
}

export interface Placed {
  element: Element;
  /** The span starts in this element. */
  isFirst: boolean;
}

/** Where something is, seen from the viewport. */
export type Side = "above" | "within" | "below";
