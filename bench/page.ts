/**
 * npm run bench:page -- [FILE]
 *
 * Pastes FILE, or a generated 500 KB Kubernetes changelog, into the built page in Chromium; then pastes it
 * repeated to 10 MB and types; then drops a folder of 5,000 files and types. Fails if a median is over its target.
 */

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

import { context } from "esbuild";
import { chromium, type Page } from "playwright-core";

import { chromiumOptions } from "../tools/browsers.js";
import { SITE } from "../tools/build-www.js";
import { generatedInputs, kubernetesSeries } from "./generate.js";
import { median } from "./race.js";
import { repository } from "./repository.js";
import { megabytes, startTable } from "./table.js";

const RUNS = 7;
/** Nobody pastes in the instant that a page appears. */
const READER_PAUSE_MS = 1000;
const LARGE = 10e6;
const FILES = 5000;
const TARGETS = { paste: 300, key: 100 };
const TYPED = "- Fixed a crash when the kubelet restarts";

interface Timings {
  /** From the paste's key press to the frame after the first entry. */
  paste: Promise<number>;
  /** From each key press to the frame after it. */
  keys: number[];
}
type Watched = typeof globalThis & { timings: Timings };

/** Runs in the page. A timer set in an animation frame fires once that frame is drawn. */
function watch(): void {
  const keys: number[] = [];
  let pressed = 0;
  addEventListener("keydown", ({ key, ctrlKey, metaKey, timeStamp }) => {
    if (key === "v" && (ctrlKey || metaKey)) pressed = timeStamp;
    else if (key.length === 1)
      requestAnimationFrame(() => setTimeout(() => keys.push(performance.now() - timeStamp)));
  });
  const paste = new Promise<number>((done) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[data-kind]")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - pressed)));
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  (globalThis as Watched).timings = { paste, keys };
}

const [file] = process.argv.slice(2);
// npm runs scripts from the package's root, and keeps the user's folder in INIT_CWD.
const text = file
  ? readFileSync(resolve(process.env["INIT_CWD"] ?? ".", file), "utf8")
  : generatedInputs()[0]!.text;
const large = text.repeat(Math.ceil(LARGE / text.length));

const server = await context({});
const { port } = await server.serve({ servedir: SITE, host: "127.0.0.1", port: 0 });
const browser = await chromium.launch(chromiumOptions);

async function pasteIntoFreshPage(pasted: string): Promise<Page> {
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  // A slow result is a figure to report, not an error.
  page.setDefaultTimeout(300_000);
  await page.goto(`http://127.0.0.1:${port}/`);
  await page.waitForSelector(".example .note");
  await page.evaluate((content) => navigator.clipboard.writeText(content), pasted);
  await page.evaluate(watch);
  await page.waitForTimeout(READER_PAUSE_MS);
  await page.press("#text", "ControlOrMeta+v");
  return page;
}

const pasteTime = (page: Page): Promise<number> => page.evaluate(() => (globalThis as Watched).timings.paste);

async function keyTimes(page: Page, field: string, typed: string): Promise<number[]> {
  await page.locator(field).pressSequentially(typed, { delay: 80 });
  await page.waitForSelector('main[aria-busy="false"]');
  return page.evaluate(() => (globalThis as Watched).timings.keys.splice(0));
}

const pastes = [];
for (let run = 0; run < RUNS; run++) {
  const page = await pasteIntoFreshPage(text);
  pastes.push(await pasteTime(page));
  await page.close();
}

const page = await pasteIntoFreshPage(large);
const [small, big] = [text, large].map((input) => `${megabytes(Buffer.byteLength(input))} MB`);
const rows: [string, number[], number?][] = [
  [`${small}: paste to results`, pastes, TARGETS.paste],
  [`${big}: paste to results`, [await pasteTime(page)]],
];
await page.close();

const busy = await pasteIntoFreshPage(large);
rows.push(
  [`${big}: key press in the text box, from the paste on`, await keyTimes(busy, "#text", TYPED), TARGETS.key],
  [
    `${big}: key press in the search`,
    await keyTimes(busy, "[type=search]", "removed feature gate"),
    TARGETS.key,
  ],
);

await busy.close();

const folder = mkdtempSync(join(tmpdir(), "changelens-"));
for (const file of repository(FILES)) {
  mkdirSync(dirname(join(folder, file.path)), { recursive: true });
  writeFileSync(join(folder, file.path), file.text);
}
const searching = await pasteIntoFreshPage(kubernetesSeries(30));
await pasteTime(searching);
const session = await searching.context().newCDPSession(searching);
const dropped = performance.now();
for (const type of ["dragEnter", "dragOver", "drop"] as const)
  await session.send("Input.dispatchDragEvent", {
    type,
    x: 9,
    y: 9,
    data: { items: [], files: [folder], dragOperationsMask: 1 },
  });
const [toLines, keys] = await Promise.all([
  searching.waitForSelector(".places").then(() => performance.now() - dropped),
  keyTimes(searching, "#address", TYPED),
]);
rmSync(folder, { recursive: true });
rows.push(
  [`${FILES} files: drop to affected lines`, [toLines]],
  [`${FILES} files: key press, from the drop on`, keys, TARGETS.key],
);

const print = startTable(
  `Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}; milliseconds`,
  rows.map(([label]) => label),
  ["", "median", "worst", "target"],
);
for (const [label, samples, target] of rows) {
  print(label, median(samples).toFixed(0), Math.max(...samples).toFixed(0), String(target ?? ""));
  if (target && !(median(samples) <= target)) process.exitCode = 1;
}
await browser.close();
await server.dispose();
