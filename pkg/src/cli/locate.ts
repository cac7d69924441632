/** Offsets in a changelog to its lines. */

import type { Diagnostic } from "../api.js";

/** The line, from 1, that holds an offset in `text`. */
export function lineFinder(text: string): (offset: number) => number {
  let ends: number[] | undefined;
  return (offset) => {
    ends ??= Array.from(text.matchAll(/\r\n?|\n/g), ({ index }) => index);
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((ends[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

/** Puts the file and line before a diagnostic's message. */
export function locator(name: string, text: string): <T extends Diagnostic>(diagnostic: T) => T {
  const lineAt = lineFinder(text);
  return (diagnostic) => {
    const { message, span } = diagnostic;
    return { ...diagnostic, message: `${name}${span === null ? "" : `:${lineAt(span.start)}`}: ${message}` };
  };
}
