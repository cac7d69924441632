/** Pages saved from github.com, which are other people's work and so are not in the repository. */

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { attributes, ENTRY, eventually, hasCount, hasText, OLDER, useBrowser } from "./helpers.mjs";

const { browser, test } = useBrowser();
const FOLDER = "../shared/github";
const missing = !existsSync(FOLDER) && `the saved pages are not in ${FOLDER}`;

const open = (file, path) => browser.open(path, "", { html: readFileSync(`${FOLDER}/${file}`, "utf8") });
const saved = (name, run) => test(`saved page: ${name}`, run, missing);

saved("every bullet of a changelog is an entry", async () => {
  const page = await open("blob-changelog-trivy.html", "/aquasecurity/trivy/blob/release/v0.58/CHANGELOG.md");
  await hasCount(page, ENTRY, await page.locator("article > ul > li").count());
  await hasCount(page, "article > ul > li:not([data-changelens-kind])", 0);
  const breaking = await page.locator('article > div:has-text("BREAKING CHANGES") + ul > li').count();
  assert.ok(breaking > 0);
  // Each is listed again under its kind, where it is marked too but not counted again.
  await hasCount(page, '[data-changelens-breaking="declared"]', 2 * breaking);
  await hasText(page, ".chip[data-changelens-chip=breaking] b", `${breaking}`);
});

saved("a list of releases", async () => {
  const page = await open("releases-list-sherpa-onnx.html", "/k2-fsa/sherpa-onnx/releases");
  const notes = await page.locator('.markdown-body h2:has-text("What\'s Changed") + ul > li').count();
  assert.ok(notes > 50);
  await hasCount(page, `h2:has-text("What's Changed") + ul > li${ENTRY}`, notes);
  await page.getByLabel("I am on").fill("1.12.22");
  const numbered = 'section:has(a[href*="/releases/tag/v1."])';
  const changed = `h2:has-text("What's Changed") + ul >`;
  const older = await page.locator(`${numbered}:not(:first-of-type) ${changed} li`).count();
  assert.ok(older > 40);
  await hasCount(page, `${changed} ${OLDER}`, older);
});

saved("a release", async () => {
  const page = await open("release-tag-ask.html", "/yeasy/ask/releases/tag/v0.4.0");
  await eventually(() => attributes(page, "badge"), ["feature", "fix"]);
});

saved(
  "a release that only links to its notes says that it has none, and shows no count of breaking ones",
  async () => {
    const page = await open("release-tag-trivy.html", "/aquasecurity/trivy/releases/tag/v0.58.1");
    await hasText(page, ".total", "0 notes");
    await hasText(page, ".warning", /^No .*notes were/);
    assert.equal(await page.locator(`${ENTRY}, .chip:visible`).count(), 0);
  },
);

saved("a person's pull request is left untouched", async () => {
  const page = await open("pr-human-author.html", "/ArcReel/ArcReel/pull/1817");
  await sleep(1500);
  assert.ok(!(await page.content()).includes("data-changelens"));
});
