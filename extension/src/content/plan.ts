/** Decides which attributes each of GitHub's elements should carry. styles/page.css does the rest. */

import type { UpgradeEntry } from "changelens";

import { URGENCIES } from "../../../pkg/src/present/urgency.js";
import type { Answer } from "../answer/answer.js";
import { appearance } from "../answer/appearance.js";
import type { Location } from "../messages.js";
import type { Placed } from "../reading/types.js";
import type { Settings } from "../settings.js";
import type { Attributes } from "./paint.js";
import type { Read, Reviewed } from "./reader.js";

export class Plan {
  readonly attributes = new Map<Element, Attributes>();
  /** An element holds several entries where only line breaks part them. */
  readonly entries = new Map<Element, UpgradeEntry[]>();
  /** The elements of the notes that pass the filters. */
  readonly listed = new Set<Element>();
  private readonly documents: Read[];

  constructor(
    { documents, review }: Reviewed,
    answer: Answer,
    private readonly settings: Settings,
    current: Location | undefined,
  ) {
    this.documents = documents;
    const copies = answer.entries.flatMap((entry) => entry.copies.map((copy) => ({ entry, copy })));
    // The page is painted in this order.
    copies.sort((a, b) => inPageOrder(a.copy, b.copy));
    for (const { entry, copy } of copies) this.addNote(entry, copy, answer.listed.has(entry));
    for (const release of review.leftOut) this.dim(release);
    if (answer.isFiltered) this.hideUnlisted(answer);
    const [first] = current ? this.elementsAt(current) : [];
    if (first?.isFirst) this.set(first.element, { current: "" });
  }

  private elementsAt({ source, span }: Location): Placed[] {
    return this.documents[source]?.reading.elementsIn(span) ?? [];
  }

  private set(element: Element, attributes: Attributes): void {
    this.attributes.set(element, Object.assign(this.attributes.get(element) ?? {}, attributes));
  }

  private addNote(entry: UpgradeEntry, copy: Location, isListed: boolean): void {
    const look = isListed ? appearance(entry, this.settings) : undefined;
    for (const { element, isFirst } of this.elementsAt(copy)) {
      const others = this.entries.get(element) ?? [];
      const wasListed = this.listed.has(element);
      this.entries.set(element, [...others, entry]);
      if (isListed) this.listed.add(element);
      if (wasListed && (!isListed || others.some((other) => rank(other) <= rank(entry)))) continue;

      const { kind, breaking, security } = entry;
      if (isFirst)
        this.set(element, { kind, breaking: breaking ?? undefined, security: security ? "" : undefined });
      if (!look) continue;
      this.set(element, {
        tone: look.tone,
        basis: look.isInferred ? "inferred" : "declared",
        urgent: look.isUrgent ? "" : undefined,
        line: this.documents[copy.source]?.reading.lines,
      });
      if (isFirst) this.set(badgeHolder(element), { badge: look.badge });
    }
  }

  private dim(release: Location): void {
    for (const { element } of this.elementsAt(release)) {
      if (!this.entries.has(element)) this.set(element, { older: "" });
    }
  }

  /** All but the matches and their headings goes, so that the first match is at the top. */
  private hideUnlisted({ listed }: Answer): void {
    const matched = new Set([...listed].flatMap(({ copies }) => copies.map(({ source }) => source)));
    for (const [index, { source, reading }] of this.documents.entries()) {
      const frame = matched.has(index) || source.isAlert ? [] : (source.frame ?? []);
      for (const element of [...reading.elementsApartFrom(this.listed), ...frame])
        this.set(element, { filtered: reading.lines ? "faded" : "hidden" });
    }
  }
}

/** Lower is more urgent. */
const rank = ({ urgency }: UpgradeEntry) => URGENCIES.indexOf(urgency);

export const inPageOrder = (a: Location, b: Location): number =>
  a.source - b.source || a.span.start - b.span.start;

/** The element that holds the first line of `element`'s text, so that the badge shares that line. */
function badgeHolder(element: Element): Element {
  const child = element.firstElementChild;
  const isFirst = child?.matches("p, td, th") && !child.previousSibling?.textContent?.trim();
  return child && isFirst ? child : element;
}
