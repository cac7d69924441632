/** What browsers do differently, in Firefox. Playwright cannot drive a stock Firefox, so these use Puppeteer. */

import assert from "node:assert/strict";
import { after, test } from "node:test";

import axe from "axe-core";
import puppeteer from "puppeteer-core";

import { firefoxOptions, noFirefox } from "../../tools/browsers.ts";
import { CHANGELOG, CRASH, GADGET_NOTES, OLD_LOCKFILE, PROJECT, release, writeFiles } from "./fixtures.mjs";
import { serveFiles, serveSite } from "./servers.mjs";

let started;

async function start() {
  const browser = await puppeteer.launch(firefoxOptions);
  return { ...(await serveSite()), browser };
}

after(async () => {
  const { browser, server } = (await started) ?? {};
  await browser?.close();
  await server?.dispose();
});

function firefoxTest(name, run) {
  test(`Firefox: ${name}`, { skip: noFirefox }, async (t) => {
    const { browser, site } = await (started ??= start());
    const page = await browser.newPage();
    t.after(() => page.close());
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(site);
    await page.evaluate(() =>
      addEventListener("securitypolicyviolation", (event) => reportError(event.violatedDirective)),
    );
    await run(page, t);
    assert.deepEqual(faults, []);
  });
}

const click = (page, text) => page.locator(`button::-p-text(${text})`).click();
const shows = (page, text) =>
  page.waitForFunction(
    (text) => document.querySelector('main[aria-busy="false"]')?.innerText.includes(text),
    {},
    text,
  );
const valueOf = (page, selector) => page.$eval(selector, ({ value }) => value);

async function pressWithControl(page, key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

async function paste(page, flavours) {
  await page.evaluate((flavours) => navigator.clipboard.write([new ClipboardItem(flavours)]), flavours);
  await page.focus("#text");
  await pressWithControl(page, "v");
}

async function choose(page, input, paths) {
  await (await page.waitForSelector(input)).uploadFile(...paths);
}

firefoxTest("a rich paste keeps its signs, and can be undone", async (page) => {
  const text = "Fixed __init__ and list[0] <b> under ~/.cache";
  await page.type("#text", "Before\n\n");
  const item = text.replace("<", "&lt;");
  await paste(page, {
    "text/plain": text,
    "text/html": `<h2 style="color: red">1.0.0</h2><ul><li>${item}</li></ul>`,
  });
  await shows(page, text);
  await page.waitForSelector("h2::-p-text(1.0.0)");
  await pressWithControl(page, "z");
  assert.equal(await valueOf(page, "#text"), "Before\n\n");
});

firefoxTest(
  "a reload keeps the work, Back undoes a filter, and the focus outlives its control",
  async (page) => {
    await paste(page, { "text/plain": CHANGELOG });
    await page.locator(".tile").click();
    await shows(page, "1 of 7 notes");
    await page.reload();
    await shows(page, "1 of 7 notes");
    await page.evaluate(() => history.back());
    await shows(page, CRASH);
    await page.focus(".panel-head button");
    await page.keyboard.press("Enter");
    await shows(page, "Try a sample");
    assert.equal(await page.evaluate(() => document.activeElement.id), "text");
  },
);

firefoxTest(
  "a silent address holds up no other and can be cancelled, and the notes are copied",
  async (page, t) => {
    const origin = await serveFiles(t, { "/a.md": release("1.0.0", CRASH) });
    for (const name of ["silent.md", "a.md"]) await page.type("#address", `${origin}/${name}\n`);
    await shows(page, "not all notes are read");
    await click(page, "Cancel");
    await shows(page, "none in these notes");
    await page.click("[aria-label='Copy as Markdown']");
    await shows(page, "Copied as Markdown");
    assert.match(
      await page.evaluate(() => navigator.clipboard.readText()),
      /^## 1\.0\.0\n\n- Fixed a crash on exit/,
    );
  },
);

firefoxTest("a folder and a lockfile give the packages and their lines", async (page, t) => {
  await choose(page, ".input [type=file]", writeFiles(t, { "old.lock": OLD_LOCKFILE }));
  // No driver can choose a folder in Firefox, so this hands over the files as its picker does.
  await (
    await page.waitForSelector("[webkitdirectory]")
  ).evaluate((input, project) => {
    const files = Object.entries(project).map(([path, text]) =>
      Object.defineProperty(new File([text], path), "webkitRelativePath", { value: `shop/${path}` }),
    );
    Object.defineProperty(input, "files", { value: files }).dispatchEvent(new Event("change"));
  }, PROJECT);
  await shows(page, "4 packages: 1 affects your code");
  await click(page, "gadget");
  await choose(page, ".notes-form [type=file]", writeFiles(t, { "NEWS.md": GADGET_NOTES }));
  await shows(page, "src/spin.js:3");
});

firefoxTest("at 320 px nothing overflows, and axe finds nothing", async (page) => {
  await page.setViewport({ width: 320, height: 568 });
  await page.evaluate(axe.source);
  for (const [button, text] of [
    ["Dependency update", "5 packages"],
    ["@acme/tabby", "src/import.js"],
    ["Clear", "Try a sample"],
    ["Kubernetes style", "View JSON"],
  ]) {
    await click(page, button);
    await shows(page, text);
    const faults = await page.evaluate(async () => {
      const { scrollWidth, clientWidth } = document.documentElement;
      return [scrollWidth - clientWidth, ...(await window.axe.run()).violations.map(({ id }) => id)];
    });
    assert.deepEqual(faults, [0], button);
  }
});
