/** Keeps the page's highlights in step with the page, the settings and the toolbar. */

import type { Entry } from "changelens";

import { matchingAny } from "../filters.js";
import { ask, messageOf } from "../messages.js";
import { findPage } from "../pages/index.js";
import type { Settings } from "../settings.js";
import { Toolbar } from "../toolbar/toolbar.js";
import { nextTask } from "../turns.js";
import { isUrgent } from "./counts.js";
import { since, versionChoices, type Since } from "./installed.js";
import { Library, type Parsed } from "./library.js";
import { Plan } from "./marks.js";
import { paint } from "./paint.js";
import { Stepper } from "./stepper.js";
import { showSummaries } from "./summaries.js";
import { warningsOf } from "./warnings.js";

/** What is on the page as of the last pass. */
interface Shown {
  documents: Parsed[];
  plan: Plan;
  since: Since;
  warnings: string[];
}

export class Lens {
  readonly library = new Library();
  private stepper = new Stepper();
  private toolbar: Toolbar | undefined;
  private shown: Shown | undefined;
  private path = "";
  private isPainted = false;
  private isRunning = false;
  private isStale = false;

  constructor(public settings: Settings) {}

  /** Passes never overlap: what changes during one is left to the next. */
  readonly refresh = (): void => {
    this.isStale = true;
    if (!this.isRunning) void this.run();
  };

  private async run(): Promise<void> {
    this.isRunning = true;
    try {
      while (this.isStale) {
        this.isStale = false;
        await this.pass();
      }
    } finally {
      this.isRunning = false;
    }
  }

  private async pass(): Promise<void> {
    const page = this.settings.enabled ? findPage() : undefined;
    if (this.path !== location.pathname) this.startAfresh();
    if (!page && !this.isPainted) return;
    this.isPainted = page !== undefined;

    const loaded = await this.library.load(page?.sources ?? [], this.refresh);
    await nextTask();
    const documents = loaded.filter((notes) => "releases" in notes);
    const releases = documents.flatMap((notes) => notes.releases);
    const all = releases.flatMap((release) => release.entries);
    const warnings = warningsOf(page, loaded);
    const isTroubled = loaded.some((notes) => "problem" in notes || notes.source.cutShortBy);

    const choices = this.toolbar?.choices();
    const range = await since(choices?.version ?? "", releases).catch((error): Since => ({
      installed: null,
      older: new Set(),
      warning: messageOf(error),
    }));
    const newer = releases.flatMap((release) => (range.older.has(release) ? [] : release.entries));
    const matching = new Set(matchingAny(all, choices?.filters ?? [{}]));
    const listed = newer.filter((entry) => matching.has(entry));
    this.stepper.update(listed.filter(isUrgent));

    const view = { settings: this.settings, older: range.older, matching, current: this.stepper.current };
    const plan = new Plan(documents, view);
    this.shown = { documents, plan, since: range, warnings };
    showSummaries(loaded);
    if (all.length > 0 || isTroubled) {
      (this.toolbar ??= this.createToolbar()).show({
        entries: newer,
        listed: listed.length,
        versions: versionChoices(releases),
        position: this.stepper.position,
        warnings: range.warning ? [range.warning, ...warnings] : warnings,
      });
    } else {
      Toolbar.removeAll();
    }
    await nextTask();
    await paint(plan.marks);
    const revealed = this.stepper.reveal(documents);
    if (revealed) this.toolbar?.explain(revealed);
  }

  /** Filters and a version are about one page, and would mislead on the next. */
  private startAfresh(): void {
    this.path = location.pathname;
    this.toolbar?.dispose();
    this.toolbar = undefined;
    this.stepper = new Stepper();
    void this.library.load([], this.refresh);
  }

  private createToolbar(): Toolbar {
    return new Toolbar({
      changed: this.refresh,
      step: (direction) => {
        this.stepper.step(direction);
        this.refresh();
      },
      summarise: () => this.summarise(),
      noteAt: (event) => this.noteAt(event),
    });
  }

  private summarise(): Promise<string> {
    const { documents = [], since, warnings = [] } = this.shown ?? {};
    const { filters = [{}], isFiltered = false } = this.toolbar?.choices() ?? {};
    return ask("summarise", {
      notes: documents.map(({ notes }) => notes),
      installed: since?.installed ?? null,
      filters,
      warnings: isFiltered ? [...warnings, "A filter was set, so other notes are left out."] : warnings,
    });
  }

  private noteAt(event: MouseEvent): { element: Element; entries: Entry[] } | undefined {
    const covered = this.shown?.documents[0]?.reading.elementAt?.(event);
    const element = (covered ?? (event.target as Element)).closest?.("[data-changelens-tone]");
    const entries = element && this.shown?.plan.entries.get(element);
    return element && entries ? { element, entries } : undefined;
  }
}
