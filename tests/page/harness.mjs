/** One Chromium and one server for a test file. The site is served under a sub-path, as a static host may. */

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { context } from "esbuild";
import { chromium } from "playwright-core";

import { chromiumOptions, noChromium } from "../../tools/browsers.ts";

let started;

async function start() {
  const server = await context({});
  const { port } = await server.serve({ servedir: "www", host: "127.0.0.1", port: 0 });
  return { server, site: `http://127.0.0.1:${port}/dist/`, browser: await chromium.launch(chromiumOptions) };
}

after(async () => {
  const { browser, server } = (await started) ?? {};
  await browser?.close();
  await server?.dispose();
});

/** A test of a fresh page, which also fails on an uncaught error or a request that the test did not expect. */
export function pageTest(name, run, { fragment = "", skip = false, ...options } = {}) {
  test(name, { skip: noChromium || skip }, async (t) => {
    const { browser, site } = await (started ??= start());
    const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"], ...options });
    t.after(() => page.close());
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    // A test's own routes are asked first.
    await page.route(
      ({ hostname }) => hostname !== "127.0.0.1",
      (route) => {
        faults.push(`requested ${route.request().url()}`);
        return route.abort();
      },
    );
    await page.goto(site + fragment);
    await run(page, t);
    assert.deepEqual(faults, []);
  });
}

/** Waits until the results are those of the latest input. */
export async function settled(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.waitForSelector('main[aria-busy="false"]');
}

export async function type(page, text) {
  await page.getByLabel("Changelog", { exact: true }).fill(text);
  await settled(page);
}

/** Pastes by the keyboard from the real clipboard. */
export async function paste(page, flavours) {
  await page.evaluate((flavours) => navigator.clipboard.write([new ClipboardItem(flavours)]), flavours);
  await page.getByLabel("Changelog", { exact: true }).press("ControlOrMeta+v");
  await settled(page);
}

export async function openFiles(page, files) {
  const payload = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  await page.locator(".input input[type=file]").setInputFiles(payload);
  await page
    .locator(".documents li, .input [role=alert]")
    .nth(payload.length - 1)
    .waitFor();
  await settled(page);
}

export const button = (page, name) => page.getByRole("button", { name });

export async function click(page, name) {
  await button(page, name).click();
  await settled(page);
}

export async function notes(page) {
  await settled(page);
  return page.locator("[data-kind] .note-text").allTextContents();
}

export async function assertText(locator, pattern) {
  assert.match(await locator.innerText(), pattern);
}
