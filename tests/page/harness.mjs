/** One Chromium and one server for a test file. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { chromiumOptions, noChromium } from "../../tools/browsers.ts";
import { serveSite } from "./servers.mjs";

let started;

async function start() {
  return { ...(await serveSite()), browser: await chromium.launch(chromiumOptions) };
}

after(async () => {
  const { browser, server } = (await started) ?? {};
  await browser?.close();
  await server?.dispose();
});

/** A test of a fresh page, which also fails on an uncaught error, a breach of its policy or a request that the test did not expect. */
export function pageTest(name, run, { fragment = "", skip = false, ...options } = {}) {
  test(name, { skip: noChromium || skip }, async (t) => {
    const { browser, site } = await (started ??= start());
    const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"], ...options });
    t.after(() => page.close());
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()),
    );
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

export const copy = (page, flavours) =>
  page.evaluate((flavours) => navigator.clipboard.write([new ClipboardItem(flavours)]), flavours);

/** Pastes by the keyboard from the real clipboard. With no `flavours`, it pastes what is there. */
export async function paste(page, flavours) {
  if (flavours) await copy(page, flavours);
  await page.getByLabel("Changelog", { exact: true }).press("ControlOrMeta+v");
  await settled(page);
}

/** Gives files, by name, to a file input, and waits until the page has taken them. */
export async function openFiles(page, files, input = ".input input[type=file]") {
  const payload = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  await page.locator(input).setInputFiles(payload);
  await page.locator(".documents, .notice").getByText(payload.at(-1).name).first().waitFor();
  await settled(page);
}

/** Drops files or folders from the disk, as a file manager does. */
export async function drop(page, paths, target = ".masthead") {
  const { x, y } = await page.locator(target).boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: paths, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: x + 10, y: y + 10, data });
}

export async function fetchAddress(page, address) {
  await page.getByLabel("GitHub or raw URL").fill(address);
  await page.getByRole("button", { name: "Fetch", exact: true }).click();
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path(), "utf8");
}

export async function copyMarkdown(page) {
  await button(page, "Copy as Markdown").click();
  await page.getByText("Copied as Markdown").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

export const button = (page, name) => page.getByRole("button", { name });

export async function click(page, name) {
  await button(page, name).click();
  await settled(page);
}

export async function notes(page) {
  await settled(page);
  return page.$$eval("[data-kind] .note-text", (all) =>
    all.map(({ children }) => Array.from(children, (block) => block.textContent).join("\n")),
  );
}

export const headings = (page) => page.locator(".list h2").allTextContents();
export const tile = (page, name) => page.locator(".tile", { hasText: name });

export async function assertText(locator, pattern) {
  assert.match(await locator.innerText(), pattern);
}
