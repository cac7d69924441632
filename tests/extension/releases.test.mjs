import assert from "node:assert/strict";

import {
  attributes,
  copySummary,
  ENTRY,
  eventually,
  hasCount,
  hasText,
  OLDER,
  SUMMARY,
  texts,
  useBrowser,
} from "./helpers.mjs";
import * as mock from "./mocks.ts";

const { browser, test } = useBrowser();
const { list, listedRelease, REPO } = mock;
const PULL = `${REPO}/pull/7`;

test("a single release takes its version from the tag", async () => {
  for (const path of ["tag/v2.0.0", "latest"]) {
    const html = `<h2>What's Changed</h2>${list("feat!: Read TOML only", "fix: Close files")}`;
    const page = await browser.open(`${REPO}/releases/${path}`, mock.release("v2.0.0", html));
    await eventually(() => attributes(page, "badge"), ["breaking · feature", "fix"]);
    assert.deepEqual(
      await page.locator("datalist option").evaluateAll((all) => all.map(({ value }) => value)),
      ["2.0.0"],
    );
  }
});

test("a list dims by tag, and leaves other packages and unnumbered tags alone", async () => {
  const main = [
    listedRelease("nightly", list("fix: Nightly")),
    listedRelease("v2.0.0", list("fix: Two")),
    listedRelease("@acme/ui@0.5.0", list("fix: Another package")),
    listedRelease("v1.0.0", list(`fix: One, ahead of <a href="${REPO}/releases/tag/v3.0.0">three</a>`)),
  ];
  const page = await browser.open(`${REPO}/releases`, main.join(""));
  await hasCount(page, ENTRY, 4);
  await page.getByLabel("I am on").fill("v1.0.0");
  await eventually(() => texts(page, OLDER), ["fix: One, ahead of three"]);
  const summary = await copySummary(page);
  for (const kept of [/Nightly/, /Two/, /Another package/]) assert.match(summary, kept);
  assert.doesNotMatch(summary, /ahead of/);
  await page.getByLabel("I am on").fill("@acme/ui@0.5.0");
  await eventually(() => texts(page, OLDER), ["fix: Another package"]);
  assert.match(await copySummary(page), /ahead of/);
});

test("a release that the list cuts short says so on the page, in the toolbar and in the summary", async () => {
  const main =
    listedRelease("v2.0.0", list("fix: Two"), { isCut: true }) + listedRelease("v1.0.0", list("fix: One"));
  const page = await browser.open(`${REPO}/releases`, `${main}<a rel="next" href="?page=2">Next</a>`);
  await hasText(page, SUMMARY, /^1 note Cut short by GitHub/);
  await hasText(page, ".notices", /GitHub cut the notes of v2\.0\.0 short[^]*Only the releases on this page/);
  assert.match(await copySummary(page), /Warning.*GitHub cut the notes/);
});

test("Dependabot's notes get a line above each block, and its commits are left alone", async () => {
  const page = await browser.open(PULL, mock.DEPENDABOT);
  await eventually(
    () => texts(page, `${SUMMARY}:has(+ details)`),
    ["2 notes 1 breaking 1 security", "1 note Cut short by Dependabot: the rest may hold breaking changes."],
  );
  await eventually(() => attributes(page, "kind"), ["feature", "fix", "feature"]);
  await page.keyboard.press("Alt+n");
  await page.locator("[data-changelens-current]").waitFor({ state: "visible" });
});

test("blocks that are not counted, or not understood, are named", async () => {
  const html =
    mock.dependabotBlock("Vulnerabilities fixed", "<p>A path traversal</p>") +
    mock.dependabotBlock("Release notes", "<h2>v2.0.0</h2>") +
    "<p><em>Description has been truncated</em></p>";
  const page = await browser.open(PULL, mock.pullRequest("/apps/dependabot", html));
  await hasText(page, SUMMARY, /^No notes recognised.*Cut short by Dependabot/);
  await hasText(
    page,
    ".notices",
    /“Vulnerabilities fixed” block is not counted[^]*whole packages may be missing/,
  );
});

test("Renovate's notes are read under any author, and no breaking note does not read as safe", async () => {
  const page = await browser.open(PULL, mock.RENOVATE);
  await eventually(
    () => texts(page, SUMMARY),
    ["2 notes 1 breaking", "1 note None is marked as breaking, which does not make it safe."],
  );
  await hasCount(page, ENTRY, 3);
  const summary = await copySummary(page);
  assert.match(
    summary,
    /# `widget`[^]*\[#41\]\(https:\/\/github\.com\/acme\/widget\/pull\/41\)[^]*# `gadget`/,
  );
  assert.doesNotMatch(summary, /\u200b|Compare Source/);
});

test("one package's version never dims another's notes", async () => {
  const page = await browser.open(PULL, mock.RENOVATE);
  await page.getByLabel("I am on").fill("1.10.0");
  await eventually(() => texts(page, OLDER), ["Keep the cursor in place"]);
  await page.getByLabel("I am on").fill("5.0");
  await hasText(page, ".warning", /Choose one of this page’s packages/);
  await hasCount(page, OLDER, 0);
});

test("a description that Renovate cut short says so", async () => {
  const notice =
    "<blockquote><p>✂ <strong>Note</strong></p><p>PR body was truncated to here.</p></blockquote>";
  const block = mock.renovateBlock("widget", { "v2.0.0": list("fix: Close files") });
  const page = await browser.open(
    PULL,
    mock.pullRequest("/apps/renovate", `<h3>Release Notes</h3>${block}${notice}`),
  );
  await hasText(page, SUMMARY, /^1 note Cut short by Renovate/);
});
