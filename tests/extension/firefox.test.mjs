import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { unzipSync, zipSync } from "fflate";
import puppeteer from "puppeteer-core";

import { firefoxPath, noFirefox } from "../../tools/browsers.ts";
import { dependabot, mockPull, PULL, WIDGET } from "./bots.mjs";
import { DIST, POLICY } from "./browser.ts";
import { ENTRY, eventually, OLDER, ROW, TOOLBAR } from "./helpers.mjs";
import { CHANGELOG, FILE, renderedFile, shell } from "./mocks.ts";

/** The store's zip, with only its match pattern changed, since the page is served from this machine. */
function loopbackCopy(folder) {
  const files = unzipSync(readFileSync(`${DIST}/changelens-firefox.zip`));
  const manifest = Buffer.from(files["manifest.json"])
    .toString()
    .replace("https://github.com/*", "http://127.0.0.1/*");
  const path = join(folder, "changelens.xpi");
  writeFileSync(path, zipSync({ ...files, "manifest.json": Buffer.from(manifest) }));
  return path;
}

const PAGES = { [FILE]: renderedFile(CHANGELOG), [PULL]: mockPull(dependabot([WIDGET])) };

test("in Firefox", { skip: noFirefox }, async (t) => {
  const server = createServer(({ url }, response) => {
    response.writeHead(200, { "content-type": "text/html", "content-security-policy": POLICY });
    response.end(shell(PAGES[url] ?? ""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const folder = mkdtempSync(join(tmpdir(), "changelens-"));
  t.after(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath,
    headless: true,
    timeout: 90_000,
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "toolkit.telemetry.enabled": false,
      // Lets the test read the clipboard with no prompt.
      "dom.events.testing.asyncClipboard": true,
    },
  });
  t.after(() => browser.close());
  await browser.installExtension(loopbackCopy(folder));

  const page = await browser.newPage();
  const open = (path) => page.goto(`http://127.0.0.1:${server.address().port}${path}`);
  const count = (selector) => page.$$eval(selector, (all) => all.length);
  const text = (selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent).join());

  await t.test("a changelog is highlighted, and dimmed by version", async () => {
    await open(FILE);
    await eventually(() => count(ENTRY), 9);
    const badge = await page.$eval(ENTRY, (entry) => getComputedStyle(entry, "::before").backgroundColor);
    assert.equal(badge, "rgb(209, 36, 47)");
    assert.equal(
      await page.$eval(`${TOOLBAR} >>> section`, (bar) => getComputedStyle(bar).position),
      "fixed",
    );
    await page.type(`${TOOLBAR} >>> input[list]`, "1.9.0");
    await eventually(() => count(OLDER), 3);
  });

  await t.test("a bot's verdict leads to a folded note, and can be copied", async () => {
    await open(PULL);
    await eventually(() => text(ROW), /widget 1\.9\.0 → 2\.0\.0 1 breaking 1 security 3 notes/);
    await page.click(`${ROW} [data-changelens-chip=security]`);
    await eventually(() => text("details[open] [data-changelens-current]"), /CVE-2025-12345/);
    await page.click(`${TOOLBAR} >>> [aria-label^=Copy]`);
    await eventually(() => page.evaluate(() => navigator.clipboard.readText()), /`widget`[^]*TOML only/);
  });
});
