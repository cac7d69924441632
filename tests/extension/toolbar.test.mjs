import assert from "node:assert/strict";

import { copySummary, ENTRY, eventually, hasCount, hasText, texts, useBrowser } from "./helpers.mjs";
import { CHANGELOG, FILE, heading, list, renderedFile } from "./mocks.ts";

const { browser, test } = useBrowser();
const VISIBLE = `${ENTRY}:visible`;

async function open(html = CHANGELOG) {
  const page = await browser.open(FILE, renderedFile(html));
  await page.locator(ENTRY).first().waitFor();
  return Object.assign(page, { press: (name) => page.getByRole("button", { name }).click() });
}

test("the counts are filters, which add up and can be cleared", async () => {
  const page = await open();
  await hasText(page, ".total", "9 notes");
  await page.press("2 breaking");
  await hasCount(page, VISIBLE, 2);
  await eventually(() => texts(page, "h3:visible"), ["Features", "Removed"]);
  await page.press("1 security");
  await hasCount(page, VISIBLE, 3);
  await hasText(page, ".total", "3 of 9 notes");
  await page.press("Show all");
  await hasCount(page, VISIBLE, 9);
  await hasCount(page, "[data-changelens-filtered]", 0);
});

test("the panel filters by kind, words, scope and author", async () => {
  const page = await open();
  await page.press("Filter");
  await page.press("4 feature");
  await hasCount(page, VISIBLE, 4);
  await page.getByLabel("Search the notes").fill("SHELL");
  await eventually(() => texts(page, VISIBLE), ["Shell completion"]);
  for (const [label, value] of [
    ["Scope", "cli"],
    ["Author", "user-a"],
  ]) {
    await page.press("Show all");
    await hasCount(page, VISIBLE, 9);
    await page.getByLabel(label).selectOption(value);
    await eventually(() => texts(page, VISIBLE), ["cli: Add a --watch flag by @user-a in #42"]);
  }
});

test("a version dims what is no newer, by the order of versions", async () => {
  const page = await open(
    heading(2, "Unreleased") + list("fix: Close files") + CHANGELOG.replace(/.*\n/, ""),
  );
  const dimmed = () => texts(page, "h2[data-changelens-older]");
  await page.getByLabel("I am on").fill("v1.9");
  await eventually(dimmed, ["1.9.0 (2024-11-05)"]);
  await hasText(page, ".total", "7 notes");
  await page.getByLabel("I am on").fill("1.10.3");
  await eventually(dimmed, ["1.10.0 (2025-01-20)", "1.9.0 (2024-11-05)"]);
  for (const [typed, warning] of [
    ["1.2", /does not go back to 1\.2/],
    ["soon", /“soon” is not a version/],
  ]) {
    await page.getByLabel("I am on").fill(typed);
    await hasText(page, ".warning", warning);
    await eventually(dimmed, []);
  }
});

test("the keyboard steps through the urgent notes that are left, and round again", async () => {
  const page = await open();
  const step = async (key, note, place) => {
    await page.keyboard.press(key);
    await hasText(page, ".place", place);
    await hasText(page, "[data-changelens-current]", note);
  };
  await step("Alt+n", /widget\.toml/, "1/3");
  await step("Alt+n", /CVE/, "2/3");
  await step("Alt+n", /--legacy/, "3/3");
  await hasText(page, "[role=tooltip]", /Breaking: declared/);
  await page.getByLabel("I am on").fill("1.9.0");
  await hasText(page, ".place", "–/2");
  await step("Alt+p", /CVE/, "2/2");
  await step("Alt+n", /widget\.toml/, "1/2");
});

test("typing in the toolbar does not reach GitHub's shortcuts", async () => {
  const page = await open();
  await page.evaluate(() => document.addEventListener("keydown", ({ key }) => (document.title += key)));
  await page.keyboard.press("x");
  await page.getByLabel("I am on").pressSequentially("v1.9");
  assert.equal(await page.title(), "acme/widgetx");
});

test("the summary follows the version and the filters, and says that it does", async () => {
  const page = await open();
  await page.getByLabel("I am on").fill("1.9.0");
  await hasText(page, ".total", "6 notes");
  const whole = await copySummary(page);
  assert.match(whole, /1\.9\.0.*2\.0\.0[^]*widget\.toml[^]*CVE-2025-12345[^]*retry policy/);
  assert.doesNotMatch(whole, /--legacy/);
  await page.press("1 security");
  await hasText(page, ".total", "1 of 6 notes");
  const filtered = await copySummary(page);
  assert.match(filtered, /A filter was set[^]*CVE-2025-12345/);
  assert.doesNotMatch(filtered, /widget\.toml/);
});

test("no breaking note is not called safe", async () => {
  const page = await open(heading(2, "1.0.0") + list("docs: Describe the cache"));
  await hasText(page, ".notices", /does not make it safe/);
});

test("the page's text stays text", async () => {
  const page = await open(
    heading(2, "1.0.0") + heading(3, "Fixes") + heading(4, "&lt;img src=x&gt;") + list("Close files"),
  );
  await page.locator(ENTRY).hover();
  await hasText(page, "[role=tooltip]", /<img src=x>/);
  assert.equal(await page.locator("img").count(), 0);
});

test("the toolbar fits a narrow window, and folds away", async () => {
  const page = await open();
  await page.setViewportSize({ width: 360, height: 640 });
  const toolbar = page.getByRole("region", { name: "changelens" });
  const { x, width } = await toolbar.boundingBox();
  assert.ok(x >= 0 && x + width <= 360);
  await page.press("fold or unfold");
  assert.ok((await toolbar.boundingBox()).width < 50);
});
