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

test("a monorepo's packages are all counted and named, until the user picks one", async () => {
  const main = [
    listedRelease("@acme/core@2.0.0", list("fix: Core two")),
    listedRelease("@acme/ui@0.6.0", list("fix: Buttons")),
    listedRelease("@acme/ui@0.5.0", list("fix: Menus")),
    listedRelease(
      "@acme/core@1.0.0",
      list(`fix: Core one, ahead of <a href="${REPO}/releases/tag/v3.0.0">three</a>`),
    ),
  ];
  const page = await browser.open(`${REPO}/releases`, main.join(""));
  await hasText(page, ".total", "4 notes");
  assert.match(await copySummary(page), /Buttons.*@acme\/ui[^]*Core two.*@acme\/core/);
  assert.ok(await page.getByLabel("I am on").isDisabled());

  await page.getByLabel("Package").selectOption("@acme/ui");
  await page.getByLabel("I am on").fill("0.5.0");
  await eventually(() => texts(page, ENTRY), ["fix: Buttons"]);
  await hasCount(page, OLDER, 3);
  const summary = await copySummary(page);
  assert.match(summary, /@acme\/ui.* from 0\.5\.0 to 0\.6\.0[^]*Buttons/);
  assert.doesNotMatch(summary, /Core|Menus/);
});

test("a repository's own releases can be picked beside those of a named package", async () => {
  const tags = ["v2.0.0", "chart-v0.5.0", "v1.0.0"];
  const page = await browser.open(
    `${REPO}/releases`,
    tags.map((tag) => listedRelease(tag, list(`fix: In ${tag}`))).join(""),
  );
  await hasText(page, ".total", "3 notes");
  await page.getByLabel("Package").selectOption("widget");
  await page.getByLabel("I am on").fill("1.0.0");
  await eventually(() => texts(page, ENTRY), ["fix: In v2.0.0"]);
});

test("a release that the list cuts short says so on the page, in the toolbar and in the summary", async () => {
  const main =
    listedRelease("v2.0.0", list("fix: Two"), { isCut: true }) + listedRelease("v1.0.0", list("fix: One"));
  const page = await browser.open(`${REPO}/releases`, `${main}<a rel="next" href="?page=2">Next</a>`);
  await hasText(page, SUMMARY, /^1 note Cut short by GitHub/);
  await hasText(page, ".notices", /GitHub cut the notes of v2\.0\.0 short[^]*Only the releases on this page/);
  assert.match(await copySummary(page), /Warning.*GitHub cut the notes/);
});

test("a tag's version covers its whole body, whatever the headings in it say", async () => {
  const body = ["Python 3.8", "@acme/cli 0.9.0"].map(
    (title) => `<h2>${title}</h2>${list(`feat!: Drop ${title}`)}`,
  );
  const main = listedRelease("v5.0.0", body.join("")) + listedRelease("v4.0.0", list("fix: Close files"));
  const page = await browser.open(`${REPO}/releases`, main);
  await page.getByLabel("I am on").fill("4.0.0");
  await hasText(page, ".total", "2 notes");
  await hasText(page, ".chip[data-changelens-chip=breaking]", /^2\s+breaking/);
  assert.deepEqual(await texts(page, OLDER), ["fix: Close files"]);
  assert.match(await copySummary(page), /Drop Python 3\.8[^]*Drop .*acme\/cli/);
});

test("dates and build tags are versions", async () => {
  for (const tags of [
    ["2025-03-01", "2025-02-01", "2025-01-01"],
    ["b4600", "b4599", "b4598"],
    ["RELEASE.2025-03-12T18-04-18Z", "RELEASE.2025-02-28T09-55-16Z", "RELEASE.2025-02-18T16-25-55Z"],
  ]) {
    const notes = ["fix: Newer", "fix: Installed", "fix: Older"];
    const main = tags.map((tag, index) => listedRelease(tag, list(notes[index])));
    const page = await browser.open(`${REPO}/releases`, main.join(""));
    await page.getByLabel("I am on").fill(tags[1]);
    await eventually(() => texts(page, OLDER), notes.slice(1));
    await hasText(page, ".total", "1 note");
    assert.deepEqual(await texts(page, ".warning"), []);
  }
});

test("a release with no notes does not make the summary say that none were found", async () => {
  const main =
    listedRelease("v1.1.0", list("fix: Close files")) + listedRelease("v1.0.1", "<pre>a = 1</pre>");
  const page = await browser.open(
    `${REPO}/releases`,
    main + listedRelease("v1.0.0", list("fix: Open files")),
  );
  await hasText(page, ".total", "2 notes");
  assert.doesNotMatch(await copySummary(page), /no (?:releases or )?notes were found/i);
});

test("a filter hides the releases that have no match", async () => {
  const main =
    listedRelease("v2.1.0", list("fix: Close files")) + listedRelease("v2.0.0", list("feat!: Read TOML"));
  const page = await browser.open(`${REPO}/releases`, main);
  await page.getByRole("button", { name: "1 breaking" }).click();
  await hasCount(page, "main section:visible", 1);
});
