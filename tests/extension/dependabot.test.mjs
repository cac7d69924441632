import assert from "node:assert/strict";

import { dependabot, openPull, WIDGET } from "./bots.mjs";
import {
  copySummary,
  ENTRY,
  eventually,
  hasCount,
  hasText,
  OLDER,
  ROW,
  SUMMARY,
  texts,
  useBrowser,
  VERDICT,
} from "./helpers.mjs";
import { CHANGELOG, renderedFile } from "./mocks.ts";

const { browser, test } = useBrowser();
const open = (...description) => openPull(browser, dependabot(...description));
const GADGET = {
  name: "gadget",
  from: "0.2.0",
  to: "0.3.0",
  releases: "## v0.3.0\n- docs: Describe the cache",
};
const LONG = `## 2.0.0\n${Array.from({ length: 60 }, (_, index) => `- fix: Close file ${index}`).join("\n")}`;

test("the bot's versions are used with no warning, and a note in both blocks counts once", async () => {
  const page = await open([WIDGET]);
  await eventually(() => texts(page, ROW), ["widget 1.9.0 → 2.0.0 1 breaking 1 security 3 notes"]);
  await hasText(page, ".total", "3 notes");
  assert.deepEqual(await texts(page, SUMMARY), [
    "2 notes 1 breaking 1 security",
    "3 notes 1 breaking 1 security 2 also listed above, and counted once.",
  ]);
  await hasCount(page, ENTRY, 5);
  await eventually(() => texts(page, OLDER), ["feat!: Drop the legacy flag"]);
  assert.equal(await page.getByLabel("I am on").isVisible(), false);
  assert.equal(await page.locator(".warning").count(), 0);
  const summary = await copySummary(page);
  assert.equal(summary.match(/TOML only/g).length, 1);
  assert.doesNotMatch(summary, /legacy flag|Tidy the tests|Warning/);
});

test("release notes and a changelog that are worded differently raise no alarm", async () => {
  const page = await open([{ ...GADGET, changelog: "## 0.3.0\n- fix: Close files" }]);
  await eventually(() => texts(page, ROW), ["gadget 0.2.0 → 0.3.0 2 notes"]);
  assert.deepEqual(await texts(page, ".warning"), []);
});

test("Dependabot's words for a release with no notes are no note, and no all-clear", async () => {
  const releases = "## v0.3.1\n- fix: Close files\n\n## v0.3.0\nNo release notes provided.";
  const page = await open([{ ...GADGET, to: "0.3.1", releases }]);
  await hasText(page, ROW, /1 note\s+some may be missing/);
  await hasText(page, ".warning", /0\.3\.0/);
});

test("a group has a row for every package, worst first, and each leads to its notes", async () => {
  const page = await open([GADGET, { name: "bare", from: "1.0.0", to: "1.1.0" }, WIDGET, { name: "gone" }]);
  await eventually(
    () => texts(page, ROW),
    [
      "widget 1.9.0 → 2.0.0 1 breaking 1 security 3 notes",
      "bare 1.0.0 → 1.1.0 no notes Look for them",
      "gadget 0.2.0 → 0.3.0 1 note",
      "gone removed",
    ],
  );
  await page.locator(VERDICT).getByRole("button", { name: "1 security" }).click();
  await hasText(page, "[data-changelens-current]:visible", /CVE-2025-12345/);
  await page.locator(VERDICT).getByRole("button", { name: "gadget" }).click();
  await page.locator(ENTRY, { hasText: "Describe the cache" }).waitFor({ state: "visible" });
  assert.match(await copySummary(page), /`bare`.*no notes/);
});

test("a filter unfolds its matches, and leaves the other blocks folded", async () => {
  const page = await open([GADGET, WIDGET]);
  await page.locator(".chip", { hasText: "1 breaking" }).click();
  await eventually(
    () => texts(page, `${ENTRY}:visible`),
    Array(2).fill("feat!: Read settings from TOML only"),
  );
  assert.equal(await page.locator(".js-comment-body > details[open]").count(), 2);
  const summary = await copySummary(page);
  assert.match(summary, /A filter keeps 1 of 4 changes[^]*`gadget`[^]*TOML only/);
  assert.doesNotMatch(summary, /CVE-2025|Describe the cache/);
});

test("notes that are cut short link to the changelog, which opens with the range", async () => {
  const page = await open([
    { name: "widget", from: "1.9.0", to: "1.10.0", changelog: LONG.replace("2.0.0", "1.10.0") },
  ]);
  await hasText(page, SUMMARY, /^49 notes Cut short by Dependabot.* Read the full notes/);
  await hasText(page, ".warning", /Dependabot cut these notes short/);
  const { pathname, hash } = new URL(await page.locator(`${ROW} a`).getAttribute("href"));
  const full = await browser.open(pathname + hash, renderedFile(CHANGELOG));
  await hasText(full, ".total", "2 notes");
  assert.equal(await full.getByLabel("I am on").inputValue(), "1.9.0");
  await full.getByLabel("going to").fill("");
  await hasText(full, ".total", "6 notes");
});

test("a description that is cut short still has a row for each package of its table", async () => {
  const others = ["a", "b", "c"].map((name) => ({ ...GADGET, name }));
  const page = await open([WIDGET, GADGET, ...others], { cutAt: "</details>\n<br />\n\nUpdates `a`" });
  await hasCount(page, ROW, 5);
  assert.equal(await page.locator(ROW, { hasText: "no notes" }).count(), 3);
  await hasText(page, VERDICT, /whole packages may be missing/);
});

test("fixed vulnerabilities count as security notes, and an upgrade guide is pointed out", async () => {
  const page = await open([
    { ...GADGET, vulnerabilities: ["Paths escape the archive"], guide: "Move your files." },
  ]);
  await hasText(page, ROW, /1 security\s+2 notes/);
  await hasText(page, ".warning", /“Upgrade guide” block is not counted/);
  assert.match(await copySummary(page), /Security \(1\)[^]*Paths escape the archive/);
});

test("no release that Dependabot picked is lost to odd headings or versions", async () => {
  const releases =
    "## v2.0.0\n## Python 3.8\n- feat!: Drop it\n## @acme/cli 0.9.0\n- feat!: Rename the command";
  for (const versions of [
    { from: "1.9.0", to: "2.0.0" },
    { from: "`abcdef1`", to: "`fedcba2`" },
    { to: "2.0.0" },
  ]) {
    const page = await open([{ name: "widget", ...versions, releases }]);
    await hasText(page, ROW, /2 breaking\s+2 notes/);
  }
});
