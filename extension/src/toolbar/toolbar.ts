/** The floating toolbar. It lives in a shadow root at the end of the body, where React does not render. */

import { count, numeral } from "../../../pkg/src/present/numbers.js";
import { countMarks } from "../../../pkg/src/present/urgency.js";
import { NO_BREAKING } from "../../../pkg/src/present/verdict.js";
import styles from "../../styles/toolbar.css";
import type { Answer, Filters } from "../answer/answer.js";
import { MARKS } from "../answer/marks.js";
import { element } from "../element.js";
import { messageOf, type Choice, type Review } from "../messages.js";
import { Chip } from "./chip.js";
import { setText } from "./fields.js";
import { FilterPanel } from "./filter-panel.js";
import { icon } from "./icons.js";
import { Notices } from "./notices.js";
import { RangeFields } from "./range-fields.js";
import { Tooltip, type Note } from "./tooltip.js";

export interface ToolbarActions {
  changed: () => void;
  step: (direction: 1 | -1) => void;
  tryAgain: () => void;
  summarise: () => Promise<string>;
  noteAt: (event: MouseEvent) => Note | undefined;
}

export interface ToolbarState {
  answer: Answer;
  warnings: string[];
  /** What the user can pick from; undefined where a bot has named the versions. */
  choices: Review | undefined;
  position: { index: number; count: number };
  /** Some notes could not be read. */
  hasFailed: boolean;
}

const HOST = '[data-changelens-ui="toolbar"]';
const STEP_KEYS: Record<string, 1 | -1> = { KeyN: 1, KeyP: -1 };

const button = (label: string, ...children: (Node | string)[]) =>
  element("button", { title: label, "aria-label": label }, ...children);

export class Toolbar {
  private readonly host = element("div", { "data-changelens-ui": "toolbar" });
  private readonly listening = new AbortController();
  private readonly total = element("span", { class: "total", role: "status" });
  private readonly place = element("span", { class: "place", "aria-live": "polite" });
  private readonly previous = button("Previous urgent note (Alt+P)", icon("previous"));
  private readonly next = button("Next urgent note (Alt+N)", icon("next"));
  private readonly clear = element("button", { class: "link" }, "Show all");
  private readonly copyLabel = element("span", { "aria-live": "polite" }, "Copy");
  private readonly copyButton = button("Copy the summary as Markdown", icon("copy"), this.copyLabel);
  private readonly root = element("section", { "aria-label": "changelens" });
  readonly range;
  private readonly panel;
  private readonly notices;
  private readonly chips;
  private readonly tooltip;
  private copyProblem: string | undefined;

  /** Also the copies in a page that GitHub has restored from its cache. */
  static removeAll(except?: Element): void {
    for (const host of document.querySelectorAll(HOST)) if (host !== except) host.remove();
  }

  constructor(
    linked: Choice | undefined,
    private readonly actions: ToolbarActions,
  ) {
    this.range = new RangeFields(linked, actions.changed);
    this.panel = new FilterPanel(actions.changed);
    this.notices = new Notices(actions.tryAgain);
    this.tooltip = new Tooltip(actions.noteAt, this.listening.signal);
    this.chips = MARKS.map(({ mark, label }) => ({ mark, chip: new Chip(mark, label, actions.changed) }));
    const shadow = this.host.attachShadow({ mode: "open" });
    shadow.append(element("style", {}, styles), this.build(), this.tooltip.root);
    this.listenToKeys();
  }

  private build(): Element {
    const fold = button("changelens: fold or unfold the toolbar", icon("lens"));
    const filters = element("button", { "aria-expanded": "false" }, icon("filter"), "Filter");
    const group = (...children: Node[]) => element("div", { class: "group" }, ...children);
    const bar = element(
      "div",
      { class: "bar" },
      element("div", { class: "group count" }, this.total, this.clear),
      group(...this.chips.map(({ chip }) => chip.button)),
      this.range.root,
      group(this.previous, this.place, this.next),
      group(filters, this.copyButton),
      fold,
    );
    const { root } = this;
    root.append(this.panel.root, this.notices.root, bar);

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
    this.copyButton.addEventListener("click", () => void this.copy());
    this.previous.addEventListener("click", () => this.actions.step(-1));
    this.next.addEventListener("click", () => this.actions.step(1));
    this.clear.addEventListener("click", () => {
      this.clearFilters();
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

  filters(): Filters {
    const marks = this.chips.filter(({ chip }) => chip.isOn).map(({ mark }) => mark);
    return { marks, criteria: this.panel.criteria() };
  }

  clearFilters(): void {
    this.panel.clear();
    for (const { chip } of this.chips) chip.isOn = false;
  }

  show({ answer, warnings, choices, position, hasFailed }: ToolbarState): void {
    const { entries, listed, isFiltered, packages } = answer;
    const total = packages.length === 0 ? "Not read" : count(entries.length, "note");
    setText(this.total, isFiltered ? `${numeral(listed.size)} of ${total}` : total);
    this.clear.hidden = !isFiltered;
    this.root.classList.toggle("filtered", isFiltered);
    const counts = countMarks(entries);
    for (const { chip, mark } of this.chips) {
      chip.show(counts[mark]);
      // "0 breaking" would be a claim about notes that were never read.
      chip.button.hidden = entries.length === 0 && !chip.isOn;
    }
    this.panel.show(entries);
    this.range.root.hidden = !choices;
    if (choices) this.range.show(choices);
    setText(this.place, `${position.index < 0 ? "–" : position.index + 1}/${position.count}`);
    this.previous.disabled = this.next.disabled = position.count === 0;
    this.copyButton.disabled = packages.length === 0;

    const looksHarmless = entries.length > 0 && counts.breaking + counts["likely-breaking"] === 0;
    const problems = this.copyProblem ? [this.copyProblem, ...warnings] : warnings;
    this.notices.show(problems, looksHarmless ? NO_BREAKING : undefined, hasFailed);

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
