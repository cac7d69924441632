/** Goes from one urgent note to the next. */

import type { Entry } from "changelens";

import type { Parsed } from "./library.js";

/** How many passes to wait for GitHub to mount a line that was scrolled to. */
const MAX_TRIES = 5;

export class Stepper {
  current: Entry | undefined;
  private urgent: Entry[] = [];
  private triesLeft = 0;

  /** `index` is -1 before the first step. */
  get position(): { index: number; count: number } {
    return { index: this.current ? this.urgent.indexOf(this.current) : -1, count: this.urgent.length };
  }

  update(urgent: Entry[]): void {
    this.urgent = urgent;
    if (this.position.index < 0) this.current = undefined;
  }

  step(direction: 1 | -1): void {
    const { index, count } = this.position;
    this.current = this.urgent.at(index < 0 && direction < 0 ? -1 : (index + direction) % count);
    this.triesLeft = MAX_TRIES;
  }

  /** Scrolls to the note last stepped to, and gives it once it is in view. */
  reveal(documents: Parsed[]): { element: Element; entries: Entry[] } | undefined {
    const entry = this.current;
    if (!entry || this.triesLeft === 0) return undefined;
    const { reading } =
      documents.find((notes) => notes.releases.some(({ entries }) => entries.includes(entry))) ?? {};
    const element = reading?.elementsIn(entry.span).find(({ isFirst }) => isFirst)?.element;
    this.triesLeft = element ? 0 : this.triesLeft - 1;
    if (!element) {
      reading?.approach?.(entry.span);
      return undefined;
    }
    for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
      fold.open = true;
    }
    const isTall = element.getBoundingClientRect().height > innerHeight / 2;
    element.scrollIntoView({ block: isTall ? "start" : "center", behavior: "instant" });
    return { element, entries: [entry] };
  }
}
