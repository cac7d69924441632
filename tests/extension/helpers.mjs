import assert from "node:assert/strict";
import { after, afterEach, before, test as nodeTest } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { noChromium } from "../../tools/browsers.ts";
import { launch } from "./browser.ts";

export const ENTRY = "[data-changelens-kind]";
export const OLDER = "li:is([data-changelens-older], [data-changelens-older] *)";
export const TOOLBAR = '[data-changelens-ui="toolbar"]';
export const SUMMARY = '[data-changelens-ui="summary"]';
export const VERDICT = '[data-changelens-ui="verdict"]';
export const ROW = `${VERDICT} [role=row]`;

/** One browser for the calling file. After each test its pages are closed, and must have thrown nothing. */
export function useBrowser() {
  const browser = {};
  const test = (name, run, skip = false) => nodeTest(name, { skip: noChromium || skip }, run);
  if (noChromium) return { browser, test };
  before(async () => Object.assign(browser, await launch()));
  afterEach(async () => {
    const pages = browser.context.pages().slice(1);
    await Promise.all(pages.map((page) => page.close()));
    assert.deepEqual(
      pages.flatMap((page) => page.errors ?? []),
      [],
    );
  });
  after(() => browser.context?.close());
  return { browser, test };
}

/** Waits for `read` to give `expected`, or something that matches it. */
export async function eventually(read, expected) {
  for (let triesLeft = 300; ; triesLeft--) {
    try {
      const actual = await read();
      return expected instanceof RegExp ? assert.match(actual, expected) : assert.deepEqual(actual, expected);
    } catch (error) {
      if (triesLeft === 0 || !(error instanceof assert.AssertionError)) throw error;
      await sleep(50);
    }
  }
}

export const hasCount = (page, selector, count) => eventually(() => page.locator(selector).count(), count);

/** Waits until one element alone matches, since several may do so until the page is painted again. */
export const hasText = (page, selector, text) =>
  eventually(async () => {
    const found = await page.locator(selector).allInnerTexts();
    assert.equal(found.length, 1, `Elements that match ${selector}`);
    return found[0];
  }, text);

export const attributes = (page, name) =>
  page
    .locator(`[data-changelens-${name}]`)
    .evaluateAll((all, name) => all.map((each) => each.getAttribute(`data-changelens-${name}`)), name);

export const texts = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((each) => each.textContent.replace(/\s+/g, " ").trim()));

/** Changes the address and the content without loading a page. */
export const softNavigate = (page, path, main) =>
  page.evaluate(
    ([path, main]) => {
      history.pushState(null, "", path);
      if (main !== undefined) document.querySelector("main").innerHTML = main;
      document.dispatchEvent(new Event("soft-nav:react-done"));
    },
    [path, main],
  );

export async function copySummary(page) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.getByRole("button", { name: "Copy the summary" }).click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText()), /\S/);
  return page.evaluate(() => navigator.clipboard.readText());
}
