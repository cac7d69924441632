import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { ENTRY, eventually, hasCount, hasText, OLDER, texts, useBrowser } from "./helpers.mjs";
import { CHANGELOG, FILE, heading, list, longChangelog, renderedFile } from "./mocks.ts";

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
  await hasText(page, "[role=tooltip]", /Breaking Declared/);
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

test("a filter leaves only its matches and their headings, with the first in view", async () => {
  const downloads = `<table>${"<tr><td>widget.tar.gz</td><td>0123abcd</td></tr>".repeat(80)}</table>`;
  const page = await open(
    heading(2, "3.0.0") +
      heading(3, "Downloads") +
      downloads +
      heading(3, "Fixed") +
      list("Close files") +
      CHANGELOG.replace(/.*\n/, ""),
  );
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await page.press("1 security");
  await eventually(
    () => texts(page, "article :is(h2, h3, li, table):visible"),
    ["2.0.0 (2025-03-02)", "Bug Fixes", "Escape paths in archives, CVE-2025-12345 (#43)"],
  );
  const { y } = await page.locator(VISIBLE).boundingBox();
  assert.ok(y > 0 && y < 400);
});

test("a folded toolbar still shows that a filter is on, and can clear it", async () => {
  const page = await open();
  await page.press("2 breaking");
  await page.press("fold or unfold");
  await hasText(page, ".total:visible", "2 of 9 notes");
  await page.press("Show all");
  await hasCount(page, VISIBLE, 9);
  await hasCount(page, ".total:visible", 0);
});

test("stepping starts from where the user has scrolled to", async () => {
  const page = await open(longChangelog(400)[1]);
  for (const [item, key, note] of [
    [150, "Alt+n", /--limit-199/],
    [350, "Alt+p", /--limit-299/],
    [20, "Alt+n", /--limit-99/],
  ]) {
    await page.evaluate((item) => document.querySelectorAll("li")[item].scrollIntoView(), item);
    await page.keyboard.press(key);
    await hasText(page, "[data-changelens-current]", note);
    await page.getByRole("tooltip").waitFor();
  }
});

test("the version field shows the whole of a long version", async () => {
  const field = (await open()).getByLabel("I am on");
  for (const version of ["1.31.0-alpha.2", "RELEASE.2025-02-28T09-55-16Z"]) {
    await field.fill(version);
    assert.ok(await field.evaluate((input) => input.scrollWidth <= input.clientWidth), version);
  }
});

test("dimmed text has a contrast of 4.5 or more, in light and dark", async () => {
  const axe = readFileSync("node_modules/axe-core/axe.min.js", "utf8");
  for (const theme of ["light", "dark"]) {
    const page = await browser.open(FILE, renderedFile(CHANGELOG), { theme });
    await page.getByLabel("I am on").fill("2.0.0");
    await hasCount(page, OLDER, 9);
    await page.evaluate(axe);
    const { passes, violations } = await page.evaluate(() =>
      globalThis.axe.run("article", { runOnly: "color-contrast" }),
    );
    assert.deepEqual(violations, []);
    assert.ok(passes[0].nodes.length > 15);
  }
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
