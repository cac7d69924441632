/** Real notes in the bots' templates: the verdict, the lines above blocks, the toolbar and the summary agree. */

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";

import { parse, upgrade } from "changelens";

import { dependabot, openPull, renovate } from "./bots.mjs";
import { copySummary, hasCount, ROW, SUMMARY, texts, useBrowser } from "./helpers.mjs";

const { browser, test } = useBrowser();
const FOLDER = "../shared/corpus/wide";
const missing = !existsSync(FOLDER) && `no ${FOLDER}`;

const declared = (entries) => entries.filter(({ breaking }) => breaking === "declared").length;
const numberBefore = (words, text) =>
  Number(new RegExp(`([\\d,]+) ${words}`).exec(text)?.[1].replaceAll(",", "") ?? 0);
const countsIn = (text) =>
  ["note", "breaking", "likely breaking", "security"].map((words) => numberBefore(words, text));

/** From each changelog, the newest release that declares a break and that Dependabot would quote whole. */
function updates() {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(".md"));
  return files.flatMap((file) => {
    const text = readFileSync(`${FOLDER}/${file}`, "utf8");
    const bodyOf = ({ heading, span }) => text.slice(heading.end, span.end).trim();
    const release = parse(text).releases.find(
      (each) => each.heading && declared(each.entries) > 0 && bodyOf(each).split("\n").length < 48,
    );
    if (!release) return [];
    const body = bodyOf(release);
    const breaking = declared(upgrade([{ text: body, version: "2.0.0" }]).entries);
    return { name: file.toLowerCase().replace(/\.md$/, ""), from: "1.0.0", to: "2.0.0", body, breaking };
  });
}

async function check(bot, quote) {
  const packages = updates().map((each) => ({ ...each, releases: quote(each.body) }));
  assert.ok(packages.length > 30);
  const page = await openPull(browser, bot(packages));
  await hasCount(page, ROW, packages.length);
  const rows = new Map((await texts(page, ROW)).map((row) => [row.split(" ")[0], countsIn(row)]));
  const lines = await texts(page, SUMMARY);
  const summary = await copySummary(page);
  const shown = packages.map(({ name }) => rows.get(name));

  assert.deepEqual(lines.map(countsIn), shown);
  const toolbar = (await texts(page, ".total, .bar .chip")).join(" ");
  const totals = shown.reduce((sums, counts) => sums.map((sum, index) => sum + counts[index]));
  assert.deepEqual(countsIn(toolbar), totals);
  for (const { name } of packages) {
    const cells = summary.split("\n").find((line) => line.startsWith(`| \`${name}\``));
    const copied = cells.split("|").slice(3, 6);
    assert.deepEqual(
      copied.map((cell) => Number(cell.replace(/\D/g, ""))),
      rows.get(name).slice(1),
      name,
    );
  }
  const lost = packages.filter(({ name, breaking }) => rows.get(name)[1] < breaking);
  assert.deepEqual(
    lost.map(({ name, breaking }) => `${name}: ${rows.get(name)[1]} of ${breaking}`),
    [],
  );
}

test(
  "Dependabot's quotes of real releases have one answer, and lose no breaking note",
  () => check(dependabot, (body) => `## v2.0.0\n${body}`),
  missing,
);

test(
  "Renovate's quotes of real releases have one answer, and lose no breaking note",
  () => check(renovate, (body) => ({ "2.0.0": body })),
  missing,
);
