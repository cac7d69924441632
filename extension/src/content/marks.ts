/** Decides which attributes each of GitHub's elements should carry. styles/page.css does the rest. */

import type { Entry } from "changelens";

import type { ReadRelease } from "../messages.js";
import type { Reading } from "../reading/types.js";
import type { Settings } from "../settings.js";
import { appearance } from "./appearance.js";
import type { Parsed } from "./library.js";
import type { Marks } from "./paint.js";

export interface View {
  settings: Settings;
  older: ReadonlySet<ReadRelease>;
  /** The entries that pass the filters. */
  matching: ReadonlySet<Entry>;
  current: Entry | undefined;
}

export class Plan {
  readonly marks = new Map<Element, Marks>();
  /** An element holds several entries where only line breaks part them. */
  readonly entries = new Map<Element, Entry[]>();

  constructor(
    documents: Parsed[],
    private readonly view: View,
  ) {
    for (const document of documents) this.addDocument(document);
  }

  private mark(element: Element, marks: Marks): void {
    this.marks.set(element, Object.assign(this.marks.get(element) ?? {}, marks));
  }

  private addDocument({ reading, releases }: Parsed): void {
    const [kept, rejected] = [new Set<Element>(), new Set<Element>()];
    const newer = new Set<Element>();
    for (const release of releases) {
      for (const entry of release.entries) {
        for (const element of this.addEntry(entry, reading)) {
          (this.view.matching.has(entry) ? kept : rejected).add(element);
          if (!this.view.older.has(release)) newer.add(element);
        }
      }
    }
    for (const { span } of releases.filter((release) => this.view.older.has(release))) {
      for (const { element } of reading.elementsIn(span)) {
        if (!newer.has(element)) this.mark(element, { older: "" });
      }
    }

    for (const element of kept) rejected.delete(element);
    for (const element of rejected) this.mark(element, { filtered: reading.lines ? "faded" : "hidden" });
    if (rejected.size === 0) return;
    for (const { element } of reading.emptyHeadings?.(rejected) ?? [])
      this.mark(element, { filtered: "hidden" });
  }

  private addEntry(entry: Entry, reading: Reading): Element[] {
    const look = appearance(entry, this.view.settings);
    return reading.elementsIn(entry.span).map(({ element, isFirst }) => {
      const others = this.entries.get(element) ?? [];
      this.entries.set(element, [...others, entry]);
      if (isFirst && entry === this.view.current) this.mark(element, { current: "" });
      if (others.some((other) => gravity(other) >= gravity(entry))) return element;

      if (isFirst) {
        this.mark(element, {
          kind: entry.kind,
          breaking: entry.breaking ?? undefined,
          security: entry.security ? "" : undefined,
        });
      }
      if (look) {
        this.mark(element, {
          tone: look.tone,
          basis: look.isInferred ? "inferred" : "declared",
          urgent: look.isUrgent ? "" : undefined,
          line: reading.lines,
        });
        if (isFirst) this.mark(badgeHolder(element), { badge: look.badge });
      }
      return element;
    });
  }
}

function gravity({ breaking, security }: Entry): number {
  return (breaking === "declared" ? 4 : 0) + (security ? 2 : 0) + (breaking === "likely" ? 1 : 0);
}

/** The element that holds the first line of `element`'s text, so that the badge shares that line. */
function badgeHolder(element: Element): Element {
  const child = element.firstElementChild;
  const isFirst = child?.matches("p, td, th") && !child.previousSibling?.textContent?.trim();
  return child && isFirst ? child : element;
}
