import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { dependabot, mockPull, WIDGET } from "./bots.mjs";
import {
  ENTRY,
  eventually,
  hasCount,
  hasText,
  softNavigate,
  SUMMARY,
  TOOLBAR,
  useBrowser,
  VERDICT,
} from "./helpers.mjs";
import * as mock from "./mocks.ts";

const { browser, test } = useBrowser();
const { FILE, REPO } = mock;
const RENDERED = mock.renderedFile(mock.CHANGELOG);
const DEPENDABOT = mockPull(dependabot([WIDGET]));
const isUntouched = async (page) => !(await page.content()).includes("changelens");

test("other pages and unknown markup are left untouched, and never wake the background", async () => {
  await browser.worker.evaluate(() => {
    globalThis.asked = 0;
    chrome.runtime.onMessage.addListener(() => void globalThis.asked++);
  });
  const folded = `<h3>Release Notes</h3><details><summary>Changelog</summary><blockquote>${mock.list("fix: A")}</blockquote></details>`;
  const pages = [];
  for (const [path, main] of [
    [REPO, RENDERED],
    [`${REPO}/blob/main/README.md`, RENDERED],
    [`${REPO}/blob/changelog/README.md`, RENDERED],
    [`${REPO}/blob/main/changelog.go`, mock.codeView("- fix: A")],
    [`${REPO}/blob/main/%E0%A4%A`, RENDERED],
    [`${REPO}/issues/7`, DEPENDABOT],
    [`${REPO}/releases/new`, mock.release("v1.0.0", mock.list("fix: A"))],
    [`${REPO}/pull/7`, mock.pullRequest("/user-a", folded)],
    [`${REPO}/pull/7`, "<p>A new design</p>"],
    [`${REPO}/releases`, "<p>A new design</p>"],
    [FILE, `<div class="new-design">${mock.CHANGELOG}</div>`],
  ]) {
    pages.push(await browser.open(path, main));
  }
  await sleep(500);
  for (const page of pages) assert.ok((await isUntouched(page)) && page.requests.length === 0, page.url());
  assert.equal(await browser.worker.evaluate(() => globalThis.asked), 0);

  await softNavigate(pages[0], FILE);
  await hasCount(pages[0], ENTRY, 9);
  assert.ok((await browser.worker.evaluate(() => globalThis.asked)) > 0);
});

test("it follows soft navigation, back and forward, and drops one page's filters on the next", async () => {
  const page = await browser.open(REPO, RENDERED);
  await softNavigate(page, FILE);
  await page.getByRole("button", { name: "2 breaking" }).click();
  await hasCount(page, `${ENTRY}:visible`, 2);
  await page.goBack();
  await eventually(() => isUntouched(page), true);
  await page.goForward();
  await hasCount(page, `${ENTRY}:visible`, 9);
  await softNavigate(page, `${REPO}/releases`, mock.listedRelease("v1.0.0", mock.list("fix: A")));
  await hasText(page, ".total", "1 note");
  await hasCount(page, TOOLBAR, 1);
});

test("it repaints what React renders again, adds to or strips", async () => {
  const page = await browser.open(FILE, RENDERED);
  await hasCount(page, ENTRY, 9);
  await page.evaluate((html) => (document.querySelector("main").innerHTML = html), RENDERED);
  await hasCount(page, ENTRY, 9);
  await page.evaluate(() => document.querySelector("li").removeAttribute("data-changelens-kind"));
  await hasCount(page, ENTRY, 9);
  await page.evaluate(() =>
    document.querySelector("ul").insertAdjacentHTML("beforeend", "<li>Dark mode</li>"),
  );
  await hasCount(page, ENTRY, 10);
  await page.evaluate((host) => document.querySelector(host).remove(), TOOLBAR);
  await hasText(page, ".total", "10 notes");
});

test("a copy of the page restored from Turbo's cache gets nothing doubled, and then comes to rest", async () => {
  const page = await browser.open(`${REPO}/pull/7`, DEPENDABOT);
  await hasCount(page, ENTRY, 5);
  await page.evaluate(() => document.body.replaceWith(document.body.cloneNode(true)));
  await hasText(page, ".total", "3 notes");
  for (const [selector, count] of [
    [TOOLBAR, 1],
    [SUMMARY, 2],
    [VERDICT, 1],
    [ENTRY, 5],
  ])
    await hasCount(page, selector, count);
  const changes = await page.evaluate(async () => {
    let count = 0;
    new MutationObserver(() => count++).observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
    });
    await new Promise((resolve) => setTimeout(resolve, 400));
    return count;
  });
  assert.equal(changes, 0);
});

test("turning it off restores the page exactly, and GitHub's nodes are never moved", async () => {
  const popup = await browser.openPopup();
  for (const [path, main] of [
    [FILE, RENDERED],
    [`${REPO}/pull/7`, DEPENDABOT],
  ]) {
    await popup.getByRole("switch").uncheck();
    await eventually(
      () => popup.evaluate(async () => (await chrome.storage.local.get()).settings?.enabled),
      false,
    );
    const page = await browser.open(path, main);
    const before = await page.content();
    await page.evaluate(() => {
      const moved = (globalThis.moved = []);
      new MutationObserver((records) => {
        const nodes = records.flatMap((record) => [...record.addedNodes, ...record.removedNodes]);
        moved.push(...nodes.filter((node) => !node.dataset?.changelensUi).map((node) => node.nodeName));
      }).observe(document, { subtree: true, childList: true });
    });
    await popup.getByRole("switch").check();
    await page.locator(".chip", { hasText: "1 security" }).click();
    await page.locator("[data-changelens-filtered]").first().waitFor({ state: "attached" });
    await popup.getByRole("switch").uncheck();
    // A block that a filter has unfolded stays so.
    await eventually(async () => (await page.content()).replaceAll(' open=""', ""), before);
    assert.deepEqual(await page.evaluate(() => globalThis.moved), []);
  }
  await popup.getByRole("switch").check();
});

test("it works after the browser has stopped the background", async () => {
  const page = await browser.open(FILE, RENDERED);
  await hasCount(page, ENTRY, 9);
  const session = await browser.context.newCDPSession(page);
  let status;
  session.on("ServiceWorker.workerVersionUpdated", ({ versions }) => (status = versions[0]?.runningStatus));
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await eventually(() => status, "stopped");
  await softNavigate(page, `${REPO}/pull/7`, DEPENDABOT);
  await hasText(page, ".total", "3 notes");
});
