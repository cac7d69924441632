/** Says why a note has its badge. A `title` would not show through the overlay of the Code view. */

import type { Entry } from "changelens";

import { breakingReason, kindReason, securityReason, type Reason } from "../../../pkg/src/present/reasons.js";
import { element } from "../element.js";

export interface Note {
  element: Element;
  entries: Entry[];
}

/** How long the pointer must rest, in milliseconds. */
const DELAY = 450;
const MAX_REASONS = 6;
const GAP = 6;
const TOOLBAR_ROOM = 60;

function reasons(entry: Entry): Reason[] {
  const kind = entry.kind === "security" && entry.security ? null : kindReason(entry);
  return [breakingReason(entry), securityReason(entry), kind].filter((reason) => reason !== null);
}

export class Tooltip {
  readonly root = element("div", { class: "tooltip", role: "tooltip", hidden: "" });
  private timer: ReturnType<typeof setTimeout> | undefined;
  private target: Element | undefined;

  constructor(noteAt: (event: MouseEvent) => Note | undefined, signal: AbortSignal) {
    const moved = (event: MouseEvent) => {
      // Links have GitHub's own hovercards.
      const note = (event.target as Element).closest?.("a") ? undefined : noteAt(event);
      if (note && note.element === this.target) return;
      this.hide();
      if (note) this.timer = setTimeout(() => this.show(note), DELAY);
    };
    document.addEventListener("mousemove", moved, { signal, passive: true });
    document.addEventListener("scroll", () => this.place(), { signal, passive: true, capture: true });
    for (const name of ["mousedown", "keydown", "wheel"]) {
      document.addEventListener(name, () => this.hide(), { signal, passive: true, capture: true });
    }
  }

  show(note: Note): void {
    const lines = note.entries.flatMap(reasons).slice(0, MAX_REASONS);
    this.root.replaceChildren(
      ...lines.map(({ label, reason }) => element("p", {}, element("b", {}, label), ` ${reason}`)),
    );
    this.root.hidden = false;
    this.target = note.element;
    this.place();
  }

  hide(): void {
    clearTimeout(this.timer);
    this.root.hidden = true;
    this.target = undefined;
  }

  private place(): void {
    if (!this.target) return;
    const note = this.target.getBoundingClientRect();
    if (note.bottom <= 0 || note.top > innerHeight) return this.hide();
    const { offsetWidth, offsetHeight } = this.root;
    // Below for choice, since the headings above a note are its context.
    const fitsBelow = note.bottom + GAP + offsetHeight < innerHeight - TOOLBAR_ROOM;
    this.root.style.top = `${fitsBelow ? note.bottom + GAP : Math.max(GAP, note.top - offsetHeight - GAP)}px`;
    this.root.style.left = `${Math.max(GAP, Math.min(note.left, innerWidth - offsetWidth - 3 * GAP))}px`;
  }
}
