import assert from "node:assert/strict";

import {
  attributes,
  copySummary,
  ENTRY,
  eventually,
  hasCount,
  hasText,
  softNavigate,
  texts,
  useBrowser,
} from "./helpers.mjs";
import * as mock from "./mocks.ts";

const { browser, test } = useBrowser();
const { FILE } = mock;
const RAW = `${mock.REPO}/raw/refs/heads/main/CHANGELOG.md`;
const [LONG, RENDERED] = mock.longChangelog(400);
const virtualise = (page) => page.evaluate(mock.virtualise, LONG.split("\n").map(mock.codeLine));

/** Waits for the line to be in view, and gives its top. Each scroll replaces the lines, so it is read in one step. */
async function topInView(page, selector) {
  let top;
  await eventually(async () => {
    top = await page.evaluate((line) => document.querySelector(line)?.getBoundingClientRect().top, selector);
    return top > 0 && top < page.viewportSize().height;
  }, true);
  return top;
}

test("the Code view counts the whole text, and paints lines as they are mounted", async () => {
  const page = await browser.open(`${FILE}?plain=1`, mock.codeView(LONG));
  await virtualise(page);
  await hasText(page, ".total", "400 notes");
  const notesAreMarked = async () => {
    const notes = (await texts(page, ".react-file-line")).filter((line) => line.startsWith("- "));
    assert.ok(notes.length > 20);
    await eventually(() => texts(page, ENTRY), notes);
  };
  await notesAreMarked();

  await page.locator("textarea").click({ position: { x: 50, y: 50 } });
  await page.keyboard.press("Alt+p");
  await hasText(page, "[data-changelens-current]", /BREAKING.*--limit-399/);
  await notesAreMarked();
  await page.keyboard.press("Alt+n");
  await hasText(page, "[data-changelens-current]", /BREAKING.*--limit-99/);
  const y = await topInView(page, "[data-changelens-current]");

  await page.mouse.move(400, y - 10);
  await hasText(page, "[role=tooltip]", /^\w+ Inferred/);
  assert.deepEqual(page.requests, []);
});

test("a wrapped note is one entry in the Code view, and a filter fades lines without moving them", async () => {
  const page = await browser.open(
    FILE,
    mock.codeView("## 1.0.0\n\n- feat!: Read TOML\n  only\n- fix: Close files"),
  );
  await eventually(() => attributes(page, "tone"), ["breaking", "breaking", "fix"]);
  assert.deepEqual(await attributes(page, "kind"), ["feature", "fix"]);
  await page.getByRole("button", { name: "1 breaking" }).click();
  await eventually(
    () => texts(page, ".react-file-line:not([data-changelens-filtered=faded])"),
    ["- feat!: Read TOML", "only"],
  );
  assert.deepEqual(await attributes(page, "tone"), ["breaking", "breaking"]);
});

test("the embedded text is used in either shape", async () => {
  const [rawLines, path] = [LONG.split("\n"), "CHANGELOG.md"];
  for (const payload of [
    { path, refInfo: { name: "main" }, blob: { rawLines } },
    { codeViewBlobLayoutRoute: { path }, "codeViewBlobLayoutRoute.StyledBlob": { rawLines } },
  ]) {
    const page = await browser.open(FILE, mock.codeView(LONG, { textarea: false }) + mock.embedded(payload));
    await hasText(page, ".total", "400 notes");
    assert.deepEqual(page.requests, []);
  }
});

test("stale or partial embedded text gives way to one request for the raw file", async () => {
  const rawLines = LONG.split("\n").slice(0, 100);
  for (const payload of [
    { path: "CHANGELOG.md", refInfo: { name: "other" }, blob: { rawLines } },
    { path: "CHANGELOG.md", blob: { rawLines: ["# History", "- Something else"] } },
    { path: "CHANGELOG.md", blob: { rawLines, truncated: true } },
  ]) {
    const files = { [RAW]: { body: LONG.replaceAll("\n", "\r\n"), contentType: "text/plain" } };
    const page = await browser.open(FILE, mock.codeView(LONG, { textarea: false }) + mock.embedded(payload), {
      files,
    });
    await hasText(page, ".total", "400 notes");
    await hasCount(page, "#LC5[data-changelens-kind]", 1);
    assert.deepEqual(page.requests, [`https://github.com${RAW}`]);
  }
});

test("after a failed fetch nothing can be copied, and it tries again by itself and on request", async () => {
  const files = { [RAW]: { body: "<p>Sign in</p>", contentType: "text/html" } };
  const open = async () => {
    const page = await browser.open(FILE, mock.codeView(LONG, { textarea: false }), { files });
    await hasText(page, ".warning", /^Not read: /);
    return page;
  };
  const patient = await open();
  assert.ok(await patient.getByRole("button", { name: "Copy the summary" }).isDisabled());
  assert.equal(await patient.locator(".chip:visible").count(), 0);
  await eventually(() => patient.requests.length, 2);

  const page = await open();
  await page.getByRole("button", { name: "Try again" }).click();
  files[RAW] = { body: LONG, contentType: "text/plain" };
  await hasText(page, ".total", "400 notes");
  assert.match(await copySummary(page), /--limit-399/);
});

test("the version and filter outlast a switch from Preview, and the first match is scrolled to", async () => {
  const page = await browser.open(FILE, mock.renderedFile(RENDERED));
  await page.getByLabel("I am on").fill("1.10.0");
  await hasText(page, ".total", "200 notes");
  await softNavigate(page, `${FILE}?plain=1`, mock.codeView(LONG));
  await virtualise(page);
  await hasCount(page, "#LC5[data-changelens-kind]", 1);
  await hasText(page, ".total", "200 notes");
  await page.getByRole("button", { name: "2 breaking" }).click();
  await hasText(page, "[data-changelens-badge]", /--limit-99/);
  await topInView(page, "[data-changelens-badge]");

  await softNavigate(page, FILE, mock.renderedFile(RENDERED));
  await hasCount(page, "li:visible", 2);
});

test("the first step goes to the next note below the lines in view", async () => {
  const page = await browser.open(FILE, mock.codeView(LONG));
  await virtualise(page);
  await hasText(page, ".total", "400 notes");
  await page.evaluate(() => scrollTo(0, 260 * 20));
  await page.locator(ENTRY, { hasText: "--limit-230" }).waitFor();
  await page.keyboard.press("Alt+n");
  await hasText(page, "[data-changelens-current]", /--limit-299/);
});
