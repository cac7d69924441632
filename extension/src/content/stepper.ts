/** Goes from one urgent note to the next, starting from where the user is. */

import type { UpgradeEntry } from "changelens";

import type { Location } from "../messages.js";
import type { Side } from "../reading/types.js";
import { inPageOrder } from "./plan.js";
import type { Read } from "./reader.js";

/** How many passes to wait for GitHub to mount a line that was scrolled to. */
const MAX_TRIES = 5;

interface Stop extends Location {
  entry: UpgradeEntry;
}

export class Stepper {
  current: Stop | undefined;
  private documents: Read[] = [];
  private urgent: UpgradeEntry[] = [];
  /** One for each urgent note, however often the page repeats it. They are fixed when a walk starts. */
  private stops: Stop[] = [];
  /** Where the page is yet to scroll to. */
  private goal: { stop: Stop; triesLeft: number } | undefined;

  /** `index` is -1 before the first step. */
  get position(): { index: number; count: number } {
    return { index: this.current ? this.stops.indexOf(this.current) : -1, count: this.urgent.length };
  }

  update(documents: Read[], urgent: UpgradeEntry[]): void {
    const isSame =
      urgent.length === this.urgent.length && urgent.every((entry, at) => entry === this.urgent[at]);
    if (!isSame) this.current = undefined;
    this.documents = documents;
    this.urgent = urgent;
  }

  step(direction: 1 | -1): void {
    const { index, count } = this.position;
    if (this.current && (this.goal || this.sideOf(this.current) === "within"))
      return this.goTo(this.stops.at((index + direction) % count));

    const isAhead = (stop: Stop) => this.sideOf(stop) !== (direction > 0 ? "above" : "below");
    const nearest = (stops: Stop[]) => {
      const ordered = direction > 0 ? stops : stops.toReversed();
      return ordered.find(isAhead) ?? ordered[0];
    };
    this.stops = this.urgent.flatMap((entry) => nearest(stopsOf(entry)) ?? []).sort(inPageOrder);
    this.goTo(nearest(this.stops));
  }

  /** Starts a walk at the first of `entries` on the page. */
  stepTo(entries: UpgradeEntry[]): void {
    this.stops = this.urgent.flatMap((entry) => stopsOf(entry)[0] ?? []).sort(inPageOrder);
    const stop = this.stops.find(({ entry }) => entries.includes(entry));
    if (stop) this.goTo(stop);
    else this.scrollTo(entries.flatMap(stopsOf).sort(inPageOrder)[0]);
  }

  /** Scrolls to the first of `entries`, unless one is in view. */
  bringIntoView(entries: Iterable<UpgradeEntry>): void {
    const stops = [...entries].flatMap(stopsOf).sort(inPageOrder);
    if (!stops.some((stop) => this.sideOf(stop) === "within")) this.scrollTo(stops[0]);
  }

  /** Does any scrolling that is due, and gives the current note once that has brought it into view. */
  reveal(): { element: Element; entries: UpgradeEntry[] } | undefined {
    if (!this.goal) return undefined;
    const { stop } = this.goal;
    const reading = this.documents[stop.source]?.reading;
    const element = reading?.elementsIn(stop.span).find(({ isFirst }) => isFirst)?.element;
    if (element || --this.goal.triesLeft === 0) this.goal = undefined;
    if (!element) return void reading?.approach?.(stop.span);
    show(element);
    return stop === this.current ? { element, entries: [stop.entry] } : undefined;
  }

  private goTo(stop: Stop | undefined): void {
    this.current = stop;
    this.scrollTo(stop);
  }

  private scrollTo(stop: Stop | undefined): void {
    this.goal = stop && { stop, triesLeft: MAX_TRIES };
  }

  private sideOf({ source, span }: Location): Side | undefined {
    return this.documents[source]?.reading.sideOf(span);
  }
}

const stopsOf = (entry: UpgradeEntry): Stop[] =>
  entry.copies.map((copy) => ({ ...copy, entry })).sort(inPageOrder);

export function unfold(element: Element): void {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
}

export function show(element: Element): void {
  unfold(element);
  const isTall = element.getBoundingClientRect().height > innerHeight / 2;
  element.scrollIntoView({ block: isTall ? "start" : "center", behavior: "instant" });
}
