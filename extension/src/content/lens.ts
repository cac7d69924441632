/** Keeps what the extension shows in step with the page, the settings and the toolbar. */

import { HAS_MARK } from "../../../pkg/src/present/urgency.js";
import { allWarnings, answerOf, NO_FILTERS, type Answer } from "../answer/answer.js";
import { caveatsOf } from "../answer/caveats.js";
import { isUrgent } from "../answer/marks.js";
import { summaryOf } from "../answer/summary.js";
import { rowsOf } from "../answer/updates.js";
import { blockLines } from "../inserts/block-lines.js";
import { insertAbove } from "../inserts/insert.js";
import { pressedIn, verdict } from "../inserts/verdict.js";
import { findPage } from "../pages/index.js";
import { forgetFailure } from "../pages/raw-text.js";
import type { Page } from "../pages/types.js";
import { linkedRange } from "../range-link.js";
import { nextTask } from "../scheduling.js";
import type { Settings } from "../settings.js";
import { Toolbar } from "../toolbar/toolbar.js";
import type { Note } from "../toolbar/tooltip.js";
import { paint } from "./paint.js";
import { Plan } from "./plan.js";
import { Reader, type Reviewed } from "./reader.js";
import { show, Stepper, unfold } from "./stepper.js";

/** What is on the page as of the last pass. */
interface Shown {
  page: Page;
  reviewed: Reviewed;
  answer: Answer;
  plan: Plan;
}

export class Lens {
  readonly reader = new Reader();
  private stepper = new Stepper();
  private toolbar: Toolbar | undefined;
  private shown: Shown | undefined;
  private path = "";
  /** The filters as of the last pass, as JSON. */
  private filters = "";
  /** A press in the verdict, for the next pass to follow. */
  private pressed: ReturnType<typeof pressedIn>;
  private running: Promise<void> | undefined;
  private isStale = false;

  constructor(public settings: Settings) {
    document.addEventListener("click", (event) => {
      const pressed = pressedIn(event);
      if (!pressed) return;
      this.pressed = pressed;
      this.toolbar?.clearFilters();
      this.refresh();
    });
  }

  /** Passes never overlap: what changes during one is left to the next. */
  readonly refresh = (): void => {
    this.isStale = true;
    this.running ??= this.run().finally(() => {
      this.running = undefined;
      if (this.isStale) this.refresh();
    });
  };

  private async run(): Promise<void> {
    this.isStale = false;
    const page = this.settings.enabled ? findPage() : undefined;
    if (this.path !== location.pathname) this.startAfresh();
    if (page) return this.pass(page);
    if (!this.shown) return;
    this.shown = undefined;
    Toolbar.removeAll();
    insertAbove(new Map());
    await paint(new Map());
  }

  private async pass(page: Page): Promise<void> {
    const toolbar = (this.toolbar ??= this.createToolbar());
    const range =
      page.bot?.updates.map(({ name, from, to }) => ({ name, from, to })) ?? toolbar.range.choice();
    const reviewed = await this.reader.review(page.sources, range, this.refresh);
    await nextTask();
    const { documents, review, problems } = reviewed;
    const filters = toolbar.filters();
    const answer = answerOf(review, filters, caveatsOf(page, problems));

    this.stepper.update(documents, [...answer.listed].filter(isUrgent));
    this.followPress(page, answer);
    const plan = new Plan(reviewed, answer, this.settings, this.stepper.current);
    this.shown = { page, reviewed, answer, plan };
    insertAbove(inserts(this.shown));
    if (answer.packages.length + problems.length > 0) {
      toolbar.show({
        answer,
        warnings: allWarnings(answer),
        choices: page.bot ? undefined : review,
        position: this.stepper.position,
        hasFailed: problems.length > 0,
      });
    } else if (!reviewed.isWaiting) {
      Toolbar.removeAll();
    }
    await nextTask();
    await paint(plan.attributes);

    const previous = this.filters;
    this.filters = JSON.stringify(filters);
    if (answer.isFiltered && this.filters !== previous) {
      for (const element of plan.listed) unfold(element);
      this.stepper.bringIntoView(answer.listed);
    }
    const revealed = this.stepper.reveal();
    if (revealed) toolbar.explain(revealed);
  }

  private followPress({ bot }: Page, { packages, isFiltered }: Answer): void {
    if (!this.pressed || isFiltered) return;
    const { update, mark } = this.pressed;
    this.pressed = undefined;
    const entries = packages[update]?.upgrade.entries.filter((entry) => !mark || HAS_MARK[mark](entry)) ?? [];
    const named = bot?.updates[update]?.element;
    if (entries.length > 0) this.stepper.stepTo(entries);
    else if (named) show(named);
  }

  /** Filters and a version are about one page, and would mislead on the next. */
  private startAfresh(): void {
    this.path = location.pathname;
    this.toolbar?.dispose();
    this.toolbar = undefined;
    this.stepper = new Stepper();
    this.filters = JSON.stringify(NO_FILTERS);
    this.reader.forget();
    forgetFailure();
  }

  private createToolbar(): Toolbar {
    return new Toolbar(linkedRange(location.hash), {
      changed: this.refresh,
      step: (direction) => {
        this.stepper.step(direction);
        this.refresh();
      },
      tryAgain: () => {
        this.reader.forget();
        forgetFailure();
        this.refresh();
      },
      summarise: () => this.summarise(),
      noteAt: (event) => this.noteAt(event),
    });
  }

  /** It waits for any pass that is due, so that the summary has what was typed last. */
  private async summarise(): Promise<string> {
    while (this.running) await this.running;
    if (!this.shown) throw new Error("the page has changed");
    const { answer, page } = this.shown;
    return summaryOf(answer, page.bot && rowsOf(answer, page.bot.updates));
  }

  private noteAt(event: MouseEvent): Note | undefined {
    const covered = this.shown?.reviewed.documents[0]?.reading.elementAt?.(event);
    const element = (covered ?? (event.target as Element)).closest?.("[data-changelens-tone]");
    const entries = element && this.shown?.plan.entries.get(element);
    return element && entries ? { element, entries } : undefined;
  }
}

/** Our own elements, by the element of GitHub's that each goes above. */
function inserts({ page: { bot }, reviewed, answer }: Shown): Map<Element, Element> {
  const sources = reviewed.documents.map(({ source }) => source);
  const all = blockLines(sources, answer.entries, bot?.updates);
  if (bot && answer.packages.length > 0)
    all.set(bot.description, verdict(rowsOf(answer, bot.updates), bot.updates, sources, answer.caveats));
  return all;
}
