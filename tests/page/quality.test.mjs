import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import axe from "axe-core";

import { CHANGELOG, release, REMOVAL } from "./fixtures.mjs";
import { button, click, notes, pageTest, settled, type } from "./harness.mjs";

async function assertSound(page, state) {
  await settled(page);

  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
    state,
  );
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    `${state} scrolls sideways`,
  );
}

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 1280],
  ["light", 320],
  ["dark", 320],
]) {
  pageTest(
    `axe finds nothing and nothing overflows: ${colorScheme}, ${width} px`,
    async (page) => {
      await page.evaluate(axe.source);
      await assertSound(page, "the welcome");
      await click(page, "Compare two lockfiles");
      await assertSound(page, "an update with no lockfiles");
      await click(page, "Dependency update");
      await assertSound(page, "the packages");
      for (const name of ["@acme/courier", "@acme/tally"]) {
        await click(page, name);
        await assertSound(page, name);
        await click(page, "All packages");
      }
      await click(page, "Clear");
      await click(page, "Upgrade check");
      await button(page, "Reasons and source").first().click();
      await assertSound(page, "an upgrade");
      await click(page, "All notes");
      const kinds = ["perf", "docs", "build(deps)", "chore", "feat"].map(
        (marker) => `- ${marker}: ${"long".repeat(40)}\n`,
      );
      await type(page, `# 2.0.0-${"long".repeat(20)}\n${kinds.join("")}\n\`\`\`\nx = 1\n\n${CHANGELOG}`);
      await assertSound(page, "all notes");
      await page.locator(".tile").first().click();
      await click(page, "View JSON");
      await assertSound(page, "filtered JSON");
    },
    { colorScheme, viewport: { width, height: 800 } },
  );
}

pageTest("the keyboard alone filters and opens an entry", async (page) => {
  async function tabTo(selector) {
    for (let presses = 0; presses < 60; presses++) {
      await page.keyboard.press("Tab");
      if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    }
    assert.fail(`Tab never reached ${selector}`);
  }
  await tabTo("#text");
  await page.keyboard.insertText(CHANGELOG);
  await settled(page);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "MAIN");
  await tabTo(".tile");
  await page.keyboard.press("Space");
  assert.deepEqual(await notes(page), [REMOVAL]);
  await tabTo(".note-toggle");
  await page.keyboard.press("Enter");
  await page.locator(".source").waitFor();
});

pageTest("the focus stays in the page when its control goes away", async (page) => {
  const focused = () => page.evaluate(() => document.activeElement.id || document.activeElement.tagName);
  await type(page, CHANGELOG);
  await page.getByRole("checkbox", { name: "Removal" }).check();
  await button(page, "Remove filter").press("Enter");
  await settled(page);
  assert.equal(await page.getAttribute(":focus", "type"), "search");
  await button(page, "Clear").press("Enter");
  await settled(page);
  assert.equal(await focused(), "text");
});

for (const width of [1280, 375]) {
  pageTest(
    `the search box stays put while the reader types: ${width} px`,
    async (page) => {
      await click(page, "Kubernetes style");
      const search = page.getByLabel("Search notes");
      await search.click();
      const before = await search.boundingBox();
      for (const letter of "drainx") {
        await page.keyboard.press(letter);
        await settled(page);
        assert.deepEqual(await search.boundingBox(), before, letter);
      }
      assert.deepEqual(await notes(page), []);
    },
    { viewport: { width, height: 700 } },
  );
}

pageTest(
  "on a phone, each sample shows a result at once, and the chart's segments are large enough to tap",
  async (page) => {
    for (const name of await page.locator(".samples strong").allTextContents()) {
      await button(page, name).tap();
      await settled(page);
      const { y, height } = await page.locator("[data-kind], [data-package]").first().boundingBox();
      assert.ok(y >= 0 && y + height <= 569, name);
      await click(page, "Clear");
    }
    await click(page, "Kubernetes style");
    const sizes = await page.$$eval(".segment", (all) =>
      all.flatMap((one) => [one.offsetWidth, one.offsetHeight]),
    );
    assert.ok(sizes.length > 10 && Math.min(...sizes) >= 24);
  },
  { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
);

pageTest("HTML and script links in a changelog stay text", async (page) => {
  const markup = '<img src="x" onerror="document.title=1">';
  await type(
    page,
    release(
      "[1.0.0](javascript:void(0))",
      `Fixed \`${markup}\`.`,
      `Fixed ${markup} too.`,
      "Fixed links. ([#1](javascript:void(0)), [@user-a](data:text/html,x))",
    ),
  );
  assert.equal((await notes(page))[0], `Fixed ${markup}.`);
  for (const toggle of await button(page, "Reasons and source").all()) await toggle.click();
  assert.equal(await page.locator("main img, main a:not([href^='https://'])").count(), 0);
});

pageTest("the policy refuses inline scripts, and the parser is in the worker alone", async (page) => {
  page.removeAllListeners("console");
  await assert.rejects(page.addScriptTag({ content: "document.title = 'ran'" }), /Content Security Policy/);
  assert.doesNotMatch(readFileSync("www/dist/page.js", "utf8"), /WebAssembly/);
  assert.match(readFileSync("www/dist/worker.js", "utf8"), /WebAssembly/);
});
