/**
 * npm run bench -- [--quick] [FILE…]
 *
 * Measures the built package on the files, or on generated changelogs. `--quick` runs a short race with
 * changelog-parser in Node, and nothing else.
 */

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";

import { parse } from "changelens";
import parseChangelog from "changelog-parser";

import { noChromium } from "../tools/browsers.js";
import { probe } from "./child.js";
import { generatedInputs } from "./generate.js";
import type { FirstCall } from "./probes/first-call.js";
import { interleave, markdownParsers, median, race, type Timing } from "./race.js";
import { megabytes, milliseconds, startTable, times } from "./table.js";

const FRESH_PROCESSES = 7;
const REPEATS = 1000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: "boolean" } },
});
const duration = values.quick ? 1500 : 4000;
// npm runs scripts from the package's root, and keeps the user's folder in INIT_CWD.
const files = positionals.map((path) => ({
  name: basename(path),
  text: readFileSync(resolve(process.env["INIT_CWD"] ?? ".", path), "utf8"),
}));
const inputs = (files.length > 0 ? files : generatedInputs()).map((input) => ({
  ...input,
  bytes: Buffer.byteLength(input.text),
}));
const names = inputs.map(({ name }) => name);

function versionOf(name: string): string {
  return (JSON.parse(readFileSync(`node_modules/${name}/package.json`, "utf8")) as { version: string })
    .version;
}

function printRace(engine: string, { name, bytes }: (typeof inputs)[number], timings: Timing[]): void {
  const row = startTable(
    `${name}, ${Math.round(bytes / 1000)} KB, in ${engine}`,
    timings.map((timing) => timing.name),
    ["Parser", "Median ms", "Median MB/s", "Best MB/s", "Time against ours"],
  );
  const rate = (ms: number): string => (bytes / 1000 / ms).toFixed(1);
  for (const timing of timings) {
    const ratio = timing.median / (timings[0]?.median ?? NaN);
    row(
      timing.name,
      milliseconds(timing.median),
      rate(timing.median),
      rate(timing.best),
      `${ratio.toFixed(2)}x`,
    );
  }
}

async function inNode(): Promise<void> {
  const rivals = {
    "changelog-parser": (text: string) => parseChangelog({ text }),
    ...(values.quick ? {} : markdownParsers),
  };
  for (const input of inputs)
    printRace(`Node ${process.version}`, input, await race(input.text, rivals, duration));
}

async function inChromium(): Promise<void> {
  if (noChromium) return console.log(`\nSkipped: ${noChromium}.`);
  const { raceInChromium } = await import("./chromium.js");
  const texts = inputs.map(({ text }) => text);
  const { version, races } = await raceInChromium(texts, duration);
  inputs.forEach((input, index) => printRace(`Chromium ${version}`, input, races[index] ?? []));
}

function inFreshProcesses(): void {
  const run = probe<FirstCall>("first-call", 600);
  const measure = (text: string, repeats: number): FirstCall => {
    const { reports, failure } = run([String(repeats)], text);
    if (!reports[0]) throw new Error(`A fresh process failed: ${failure}`);
    return reports[0];
  };

  const timeRow = startTable(`A fresh process (median of ${FRESH_PROCESSES})`, names, [
    "Input",
    "Import ms",
    "First call ms, with instantiation",
  ]);
  for (const { name, text } of inputs) {
    const runs = Array.from({ length: FRESH_PROCESSES }, () => measure(text, 0));
    timeRow(
      name,
      ...(["importMs", "callMs"] as const).map((key) => milliseconds(median(runs.map((one) => one[key])))),
    );
  }

  const memoryRow = startTable("WebAssembly memory, in MB", names, [
    "Input",
    "Size",
    "At start",
    "Peak",
    "Peak / size",
    `Growth over ${REPEATS} more calls`,
    "Peak at 10x",
  ]);
  for (const { name, text, bytes } of inputs) {
    const { initial, peak, peakAfterRepeats } = measure(text, REPEATS);
    const later = [peakAfterRepeats - peak, measure(text.repeat(10), 0).peak];
    memoryRow(name, ...[bytes, initial, peak].map(megabytes), times(peak / bytes), ...later.map(megabytes));
  }
}

async function atTenTimes(): Promise<void> {
  const row = startTable("The input once and ten times over", names, ["Input", "1x ms", "10x ms", "Growth"]);
  for (const { name, text } of inputs) {
    const tenfold = text.repeat(10);
    const timings = await interleave(
      { once: () => parse(text), tenfold: () => parse(tenfold) },
      duration / 2,
    );
    const [small = NaN, large = NaN] = timings.map((timing) => timing.median);
    row(name, milliseconds(small), milliseconds(large), times(large / small));
  }
}

const rivals = ["changelog-parser", "marked", "markdown-it"].map((name) => `${name} ${versionOf(name)}`);
console.log(`${cpus().length} x ${cpus()[0]?.model}; ${rivals.join(", ")}, all with their default options`);
await inNode();
if (!values.quick) {
  await inChromium();
  inFreshProcesses();
  await atTenTimes();
}
