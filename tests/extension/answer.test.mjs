/** The toolbar, the badges and the copied summary give one answer. */

import assert from "node:assert/strict";

import { copySummary, ENTRY, eventually, hasCount, hasText, OLDER, texts, useBrowser } from "./helpers.mjs";
import { CHANGELOG, FILE, heading, list, pull, renderedFile } from "./mocks.ts";

const { browser, test } = useBrowser();
const release = (title, ...notes) => heading(2, title) + list(...notes);

async function open(html, version) {
  const page = await browser.open(FILE, renderedFile(html));
  await page.locator(ENTRY).first().waitFor();
  if (version) await page.getByLabel("I am on").fill(version);
  return page;
}

test("a version dims what is no newer, and what is not released yet", async () => {
  const page = await open(release("Unreleased", "fix: Close files") + CHANGELOG.replace(/.*\n/, ""));
  await hasText(page, ".total", "10 notes");
  const dimmed = () => texts(page, "h2[data-changelens-older]");
  await page.getByLabel("I am on").fill("v1.9");
  await eventually(dimmed, ["Unreleased", "1.9.0 (2024-11-05)"]);
  await hasText(page, ".total", "6 notes");
  await hasText(page, ".warning", /not yet released/);
  await page.getByLabel("I am on").fill("1.10.3");
  await eventually(dimmed, ["Unreleased", "1.10.0 (2025-01-20)", "1.9.0 (2024-11-05)"]);
});

test("a product name in some headings, or in two letter cases, is one project", async () => {
  const html = ["widget 3.0.0", "Widget 2.0.0", "1.0.0"].map((title) =>
    release(title, `feat!: Changed in ${title}`),
  );
  const page = await open(html.join(""), "3.0.0");
  await hasText(page, ".total", "0 notes");
  await hasCount(page, OLDER, 3);
  assert.doesNotMatch(await copySummary(page), /Changed in/);
  assert.equal(await page.getByLabel("Package").isVisible(), false);
});

test("a vendor's version is the release that it is built on, and a repeated note counts once", async () => {
  const [fix, feature] = [`fix: Close files (${pull(9)})`, `feat!: Read TOML only (${pull(5)})`];
  const html = release("v1.33.1", fix) + release("v1.33.0", feature) + release("v1.33.0-rc.1", feature);
  const page = await open(html);
  await hasText(page, ".total", "2 notes");
  await hasCount(page, ENTRY, 3);
  await page.getByLabel("I am on").fill("1.33.0-eks-4096722");
  await hasText(page, ".total", "1 note");
  assert.match(await copySummary(page), /1 change in 1 release/);
});

test("a file's packages are all named in the summary, and one can be picked", async () => {
  const page = await open(
    release("@acme/ui@2.0.0", "fix: Buttons") + release("@acme/core@0.4.0", "fix: Threads"),
  );
  const summary = await copySummary(page);
  for (const said of [/Buttons.*@acme\/ui/, /Threads.*@acme\/core/]) assert.match(summary, said);
  await page.getByLabel("Package").selectOption("@acme/core");
  await eventually(() => texts(page, ENTRY), ["fix: Threads"]);
  assert.doesNotMatch(await copySummary(page), /Buttons/);
});

test("a version that is refused is a warning in the toolbar and in the summary, in the user's terms", async () => {
  const page = await open(CHANGELOG, "soon");
  await hasText(page, ".warning", /^“soon” was not used, so all notes are counted/);
  await hasText(page, ".total", "9 notes");
  assert.match(await copySummary(page), /Warning.*“soon” was not used/);
  await page.getByLabel("I am on").fill("1.2");
  await eventually(async () => (await texts(page, ".warning")).join(), /1\.2.*missing/);
  assert.doesNotMatch((await texts(page, ".warning")).join(), /option|"from"/);
});

test("a filtered summary lists only the matches, under the verdict on all the notes", async () => {
  const html =
    heading(2, "2.0.0") +
    "<p>This release is the result of a year of work by many people, and we hope that you like it.</p>" +
    list("feat!: Removed the <code>--legacy</code> flag", "fix: Escape paths, CVE-2025-12345");
  const page = await open(html);
  assert.match(await copySummary(page), /--legacy[^]*year of work/);
  await page.getByRole("button", { name: "1 security" }).click();
  const filtered = await copySummary(page);
  assert.match(filtered, /1 change is declared breaking[^]*A filter keeps 1 of 2 changes[^]*CVE-2025-12345/);
  assert.doesNotMatch(filtered, /--legacy|year of work/);
});

test("a note's links are in the summary", async () => {
  const page = await open(
    release("2.0.0", 'feat!: Read TOML only; see <a href="/acme/widget/wiki/Move">the guide</a>'),
  );
  assert.match(await copySummary(page), /\[the guide\]\(https:\/\/github\.com\/acme\/widget\/wiki\/Move\)/);
});
