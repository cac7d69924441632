/** The floating toolbar. It lives in a shadow root at the end of the body, where React does not render. */

import { filter, type Entry, type Filter } from "changelens";

import styles from "../../styles/toolbar.css";
import { NO_BREAKING, numeral, plural, URGENCIES } from "../content/counts.js";
import { element } from "../element.js";
import { messageOf } from "../messages.js";
import { Chip } from "./chip.js";
import { FilterPanel, offer } from "./filter-panel.js";
import { icon } from "./icons.js";
import { Tooltip, type Note } from "./tooltip.js";

export interface ToolbarActions {
  changed: () => void;
  step: (direction: 1 | -1) => void;
  summarise: () => Promise<string>;
  noteAt: (event: MouseEvent) => Note | undefined;
}

export interface ToolbarState {
  /** The entries that are newer than the user's version. */
  entries: Entry[];
  /** How many of them pass the filters. */
  listed: number;
  versions: string[];
  position: { index: number; count: number };
  warnings: string[];
}

const HOST = '[data-changelens-ui="toolbar"]';
const STEP_KEYS: Record<string, 1 | -1> = { KeyN: 1, KeyP: -1 };

const button = (label: string, ...children: (Node | string)[]) =>
  element("button", { title: label, "aria-label": label }, ...children);

export class Toolbar {
  private readonly host = element("div", { "data-changelens-ui": "toolbar" });
  private readonly listening = new AbortController();
  private readonly total = element("span", { class: "total", role: "status" });
  private readonly notices = element("div", { class: "notices", "aria-live": "polite" });
  private readonly version = element("input", {
    list: "versions",
    placeholder: "version",
    spellcheck: "false",
  });
  private readonly versions = element("datalist", { id: "versions" });
  private readonly place = element("span", { class: "place", "aria-live": "polite" });
  private readonly previous = button("Previous urgent note (Alt+P)", icon("previous"));
  private readonly next = button("Next urgent note (Alt+N)", icon("next"));
  private readonly clear = element("button", { class: "link" }, "Show all");
  private readonly copyLabel = element("span", { "aria-live": "polite" }, "Copy");
  private readonly panel;
  private readonly urgencies;
  private readonly tooltip;
  private copyProblem: string | undefined;

  /** Also the copies in a page that GitHub has restored from its cache. */
  static removeAll(except?: Element): void {
    for (const host of document.querySelectorAll(HOST)) if (host !== except) host.remove();
  }

  constructor(private readonly actions: ToolbarActions) {
    this.panel = new FilterPanel(actions.changed);
    this.tooltip = new Tooltip(actions.noteAt, this.listening.signal);
    this.urgencies = Object.entries(URGENCIES).map(([tone, { label, filter: criteria }]) => ({
      criteria,
      chip: new Chip(tone, label, actions.changed),
    }));
    const shadow = this.host.attachShadow({ mode: "open" });
    shadow.append(element("style", {}, styles), this.build(), this.tooltip.root);
    this.listenToKeys();
  }

  private build(): Element {
    const fold = button("changelens: fold or unfold the toolbar", icon("lens"));
    const filters = element("button", { "aria-expanded": "false" }, icon("filter"), "Filter");
    const copy = button("Copy the summary as Markdown", icon("copy"), this.copyLabel);
    const group = (...children: Node[]) => element("div", { class: "group" }, ...children);
    const bar = element(
      "div",
      { class: "bar" },
      group(this.total, this.clear, ...this.urgencies.map(({ chip }) => chip.button)),
      group(element("label", {}, "I am on", this.version), this.versions),
      group(this.previous, this.place, this.next),
      group(filters, copy),
      fold,
    );
    const root = element("section", { "aria-label": "changelens" }, this.panel.root, this.notices, bar);

    const openPanel = (open: boolean) => {
      filters.setAttribute("aria-expanded", String(open));
      this.panel.toggle(open);
    };
    filters.addEventListener("click", () => openPanel(Boolean(this.panel.root.hidden)));
    root.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || this.panel.root.hidden) return;
      openPanel(false);
      filters.focus();
    });
    fold.className = "fold";
    fold.setAttribute("aria-expanded", "true");
    fold.addEventListener("click", () =>
      fold.setAttribute("aria-expanded", String(!root.classList.toggle("folded"))),
    );
    copy.addEventListener("click", () => void this.copy());
    this.previous.addEventListener("click", () => this.actions.step(-1));
    this.next.addEventListener("click", () => this.actions.step(1));
    this.version.addEventListener("input", this.actions.changed);
    this.clear.addEventListener("click", () => {
      this.panel.clear();
      for (const { chip } of this.urgencies) chip.isOn = false;
      this.actions.changed();
    });
    return root;
  }

  /** Alt keeps clear of GitHub's own single keys and of its `g n` and `g p`. */
  private listenToKeys(): void {
    const pressed = (event: KeyboardEvent) => {
      const [direction, target] = [STEP_KEYS[event.code], event.target as HTMLElement];
      const isAltAlone = event.altKey && !event.ctrlKey && !event.metaKey && !event.shiftKey;
      if (!direction || !isAltAlone || !this.host.isConnected || target.matches?.(":read-write")) return;
      event.preventDefault();
      event.stopPropagation();
      this.actions.step(direction);
    };
    document.addEventListener("keydown", pressed, { capture: true, signal: this.listening.signal });
    // GitHub cannot see that a field in a shadow root has the focus, and would take typing for shortcuts.
    for (const name of ["keydown", "keypress", "keyup"]) {
      this.host.addEventListener(name, (event) => event.stopPropagation());
    }
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(await this.actions.summarise());
      this.copyProblem = undefined;
      this.copyLabel.textContent = "Copied";
      setTimeout(() => (this.copyLabel.textContent = "Copy"), 2000);
    } catch (error) {
      this.copyProblem = `Not copied: ${messageOf(error)}`;
    }
    this.actions.changed();
  }

  /** An entry is wanted if it matches any of `filters`. */
  choices(): { version: string; filters: Filter[]; isFiltered: boolean } {
    const criteria = this.panel.criteria();
    const urgent = this.urgencies
      .filter(({ chip }) => chip.isOn)
      .map((each) => ({ ...criteria, ...each.criteria }));
    return {
      version: this.version.value,
      filters: urgent.length > 0 ? urgent : [criteria],
      isFiltered: urgent.length > 0 || Object.keys(criteria).length > 0,
    };
  }

  show({ entries, listed, versions, position, warnings }: ToolbarState): void {
    const { isFiltered } = this.choices();
    const total = plural(entries.length, "note");
    setText(this.total, isFiltered ? `${numeral(listed)} of ${total}` : total);
    this.clear.hidden = !isFiltered;
    for (const { chip, criteria } of this.urgencies) {
      chip.show(filter(entries, criteria).length);
      // "0 breaking" would be a claim about notes that were never read.
      chip.button.hidden = entries.length === 0 && !chip.isOn;
    }
    this.panel.show(entries);
    offer(this.versions, versions, () => "");
    this.version.classList.toggle(
      "wide",
      versions.some((version) => version.length > 16),
    );
    setText(this.place, `${position.index < 0 ? "–" : position.index + 1}/${position.count}`);
    this.previous.disabled = this.next.disabled = position.count === 0;

    const notices = [this.copyProblem, ...warnings].flatMap((text) =>
      text ? [element("p", { class: "warning" }, text)] : [],
    );
    if (entries.length > 0 && !entries.some(({ breaking }) => breaking))
      notices.push(element("p", {}, NO_BREAKING));
    const said = notices.map(({ textContent }) => textContent).join("");
    if (said !== this.notices.textContent) this.notices.replaceChildren(...notices);

    Toolbar.removeAll(this.host);
    if (!this.host.isConnected) document.body.append(this.host);
  }

  explain(note: Note): void {
    this.tooltip.show(note);
  }

  dispose(): void {
    this.listening.abort();
    this.host.remove();
  }
}

/** A screen reader says a live region again whenever it is written to. */
function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
