import assert from "node:assert/strict";

import { attributes, ENTRY, eventually, hasCount, hasText, useBrowser } from "./helpers.mjs";
import { CHANGELOG, FILE, heading, list, renderedFile } from "./mocks.ts";

const { browser, test } = useBrowser();

/** As the first release stores them. Never edit this: every later release must open it. */
const VERSION_1 = `{
  "version": 1,
  "enabled": true,
  "highlight": { "breaking": true, "likelyBreaking": false, "security": false, "inferredKinds": false },
  "kinds": { "feature": false, "fix": true, "docs": false }
}`;

const stored = () => browser.worker.evaluate(() => chrome.storage.local.get());
const store = (items) =>
  browser.worker.evaluate(async (items) => {
    await chrome.storage.local.clear();
    await chrome.storage.local.set(items);
  }, items);
const unchecked = (popup) =>
  popup.locator("input:not(:checked)").evaluateAll((all) => all.map(({ name }) => name));

test("version 1 settings open whole", async () => {
  await store({ settings: JSON.parse(VERSION_1) });
  assert.deepEqual(await unchecked(await browser.openPopup()), [
    ...["highlight.likelyBreaking", "highlight.security", "highlight.inferredKinds"],
    ...["kinds.feature", "kinds.docs"],
  ]);
  const page = await browser.open(FILE, renderedFile(CHANGELOG));
  await eventually(() => attributes(page, "badge"), ["breaking", "fix", "fix", "breaking · removal"]);
});

test("an open page follows the popup, and still counts what is not highlighted", async () => {
  await store({});
  const page = await browser.open(FILE, renderedFile(CHANGELOG));
  await hasCount(page, "[data-changelens-urgent]", 3);
  const popup = await browser.openPopup();
  await popup.locator('[name="highlight.breaking"]').uncheck();
  await popup.locator('[name="kinds.docs"]').uncheck();
  await eventually(stored, {
    settings: { version: 1, highlight: { breaking: false }, kinds: { docs: false } },
  });
  await hasCount(page, "[data-changelens-urgent]", 1);
  await hasCount(page, ENTRY, 9);
  await hasText(page, ".chip[data-changelens-chip=breaking]", /^2\s+breaking/);
});

test("the Security switch takes away every security badge", async () => {
  await store({});
  const html =
    heading(2, "1.0.0") +
    list("fix: Escape paths, CVE-2025-12345") +
    heading(3, "Security") +
    list("Check tokens");
  const page = await browser.open(FILE, renderedFile(html));
  await hasCount(page, '[data-changelens-badge*="security"]', 2);
  await (await browser.openPopup()).getByRole("checkbox", { name: /security/i }).uncheck();
  await eventually(() => attributes(page, "badge"), ["fix"]);
});

test("a later release's settings are used as far as they are understood, and kept", async () => {
  const settings = { version: 7, sites: ["a"], highlight: { security: false, mine: true } };
  await store({ settings });
  const popup = await browser.openPopup();
  assert.deepEqual(await unchecked(popup), ["highlight.security"]);
  await popup.locator('[name="highlight.breaking"]').uncheck();
  await eventually(stored, {
    settings: { ...settings, highlight: { security: false, mine: true, breaking: false } },
  });
});

test("junk turns nothing off, is left alone by reading, and is set aside when overwritten", async () => {
  for (const settings of ["{not json", 0, [false], { kinds: ["fix"] }, { kinds: { docs: "quiet" } }]) {
    await store({ settings });
    await hasCount(await browser.open(FILE, renderedFile(CHANGELOG)), "[data-changelens-badge]", 9);
    const popup = await browser.openPopup();
    assert.deepEqual(await unchecked(popup), []);
    assert.deepEqual(await stored(), { settings });
    await popup.locator('[name="kinds.docs"]').uncheck();
    await eventually(stored, {
      settings: { version: 1, kinds: { docs: false } },
      unreadableSettings: settings,
    });
  }
});
