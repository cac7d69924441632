/** Reads notes that are shown as numbered lines, of which only some may be on the page. */

import type { Span } from "changelens";

import { countLeading } from "./search.js";
import type { Reading } from "./types.js";
import { sideOfBox } from "./viewport.js";

export interface Line {
  /** From 1. */
  number: number;
  element: Element;
}

/** Each pinned badge is a layer, and more than this many make scrolling stutter. */
const MAX_PINNED = 600;

/** `mounted` is in order of number. */
export function readLines(text: string, mounted: Line[]): Reading {
  const starts = lineStarts(text);
  const numberAt = (offset: number) => countLeading(starts, (start) => start <= offset);
  const mountedBefore = (number: number) => countLeading(mounted, (line) => line.number < number);
  /** A line that is not mounted is placed by counting lines from the nearest that is. */
  const boxOf = ({ start }: Span) => {
    const wanted = numberAt(start);
    const nearest = mounted[mountedBefore(wanted)] ?? mounted.at(-1);
    const { top = 0, height = 0 } = nearest?.element.getBoundingClientRect() ?? {};
    const offset = (wanted - (nearest?.number ?? wanted)) * height;
    return { top: top + offset, bottom: top + offset + height };
  };

  return {
    text,
    lines: mounted.length <= MAX_PINNED ? "pinned" : "plain",
    elementsIn({ start, end }: Span) {
      const first = numberAt(start);
      return mounted
        .slice(mountedBefore(first), mountedBefore(numberAt(end - 1) + 1))
        .map(({ element, number }) => ({ element, isFirst: number === first }));
    },
    elementsApartFrom: (kept) =>
      mounted.map(({ element }) => element).filter((element) => !kept.has(element)),
    sideOf: (span) => sideOfBox(boxOf(span)),
    approach: (span) => scrollBy({ top: boxOf(span).top - innerHeight / 2, behavior: "instant" }),
    elementAt({ clientX, clientY, target }: MouseEvent) {
      if (!(target instanceof HTMLTextAreaElement)) return undefined;
      const above = countLeading(mounted, ({ element }) => element.getBoundingClientRect().bottom < clientY);
      const element = mounted[above]?.element;
      const box = element?.getBoundingClientRect();
      return box && box.top <= clientY && box.left <= clientX ? element : undefined;
    },
  };
}

/** Whether `text` is what the mounted lines show, and not that of the file viewed before. */
export function isShownBy(text: string, mounted: Line[]): boolean {
  const starts = lineStarts(text);
  const visible = (line: string) => line.replace(/[^!-~]+/g, "");
  return mounted.slice(0, 200).every(({ number, element }) => {
    const shown = visible(element.textContent ?? "");
    return shown === "" || visible(text.slice(starts[number - 1] ?? text.length, starts[number])) === shown;
  });
}

/** Each scroll reads the same text again. */
let last = { text: "", starts: [0] };

function lineStarts(text: string): number[] {
  if (text !== last.text) {
    const starts = [0];
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) starts.push(end + 1);
    last = { text, starts };
  }
  return last.starts;
}
