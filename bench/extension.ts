/** How soon the built extension highlights a page of 2,000 notes, and how long it holds the main thread. */

import type { Page } from "playwright-core";

import { launch } from "../tests/extension/browser.js";
import { codeView, FILE, longChangelog, renderedFile } from "../tests/extension/mocks.js";
import { startTable } from "./table.js";

const NOTES = 2000;
const RUNS = 5;
const TARGET = { first: 500, task: 100 };
/** The browser reports no task that is shorter. */
const LONG_TASK = 50;

interface Timing {
  /** Until the notes in view have their badges, and all have `data-changelens-kind`. */
  first: number;
  /** Until the notes out of view have their badges too. */
  all: number;
  task: number;
}

/**
 * The page is drawn under another address first and then navigated softly, so that GitHub's own parsing and
 * layout are not counted. Each time runs to the end of the frame that shows the highlights.
 */
function measure(page: Page, marked: number): Promise<Timing> {
  return page.evaluate(
    async ([path, marked]) => {
      const timing = { first: 0, all: 0, task: 0 };
      await new Promise((resolve) => setTimeout(resolve, 500));
      new PerformanceObserver((tasks) => {
        timing.task = Math.max(timing.task, ...tasks.getEntries().map(({ duration }) => duration));
      }).observe({ type: "longtask" });

      const start = performance.now();
      history.pushState(null, "", path);
      for (let count = 0; count < marked;) {
        if (performance.now() - start > 30_000) throw new Error(`Only ${count} notes were highlighted.`);
        await new Promise(requestAnimationFrame);
        count = document.querySelectorAll("[data-changelens-badge]").length;
        await new Promise((resolve) => setTimeout(resolve));
        timing.all = performance.now() - start;
        if (count > 0) timing.first ||= timing.all;
      }
      await new Promise((resolve) => setTimeout(resolve, 300));
      return timing;
    },
    [FILE, marked] as const,
  );
}

const [markdown = "", html = ""] = longChangelog(NOTES);
const notesIn = (lines: number) => markdown.split("\n", lines).filter((line) => line.startsWith("- ")).length;
const PAGES: [name: string, main: string, marked: number][] = [
  ["Rendered", renderedFile(html), NOTES],
  ["Code view, 80 lines mounted", codeView(markdown, { mounted: 80 }), notesIn(80)],
  ["Code view, all lines mounted", codeView(markdown, { mounted: Infinity }), NOTES],
];

const median = (values: number[]) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN);
const row = startTable(
  `${NOTES} notes, in ms, with the background stopped before each of ${RUNS} runs`,
  PAGES.map(([name]) => name),
  ["Page", "In view (median)", "In view (worst)", "Whole page (median)", "Longest task (worst)"],
);

const { context, open } = await launch();
try {
  for (const [name, main, marked] of PAGES) {
    const timings: Timing[] = [];
    while (timings.length < RUNS) {
      const page = await open("/acme/widget", main);
      const session = await context.newCDPSession(page);
      await session.send("ServiceWorker.enable");
      await session.send("ServiceWorker.stopAllWorkers");
      timings.push(await measure(page, marked));
      await page.close();
    }
    const each = (figure: keyof Timing) => timings.map((timing) => timing[figure]);
    const [worst, task] = [Math.max(...each("first")), Math.max(...each("task"))];
    const figures = [median(each("first")), Math.round(worst), median(each("all")), task || `< ${LONG_TASK}`];
    row(name, ...figures.map(String));
    if (median(each("first")) > TARGET.first || task > TARGET.task) process.exitCode = 1;
  }
} finally {
  await context.close();
}
if (process.exitCode)
  console.log(`\nOver the target of ${TARGET.first} ms, or ${TARGET.task} ms in one task.`);
