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
import { DIST, POLICY } from "./browser.ts";
import { ENTRY, eventually, OLDER } from "./helpers.mjs";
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

test("Firefox highlights a changelog, and dims by version", { skip: noFirefox }, async (t) => {
  const server = createServer((_, response) => {
    response.writeHead(200, { "content-type": "text/html", "content-security-policy": POLICY });
    response.end(shell(renderedFile(CHANGELOG)));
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
    extraPrefsFirefox: { "network.dns.disabled": true, "toolkit.telemetry.enabled": false },
  });
  t.after(() => browser.close());
  await browser.installExtension(loopbackCopy(folder));

  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}${FILE}`);
  const count = (selector) => page.$$eval(selector, (all) => all.length);
  await eventually(() => count(ENTRY), 9);
  const badge = await page.$eval(ENTRY, (entry) => getComputedStyle(entry, "::before").backgroundColor);
  assert.equal(badge, "rgb(209, 36, 47)");
  const position = await page.$eval(
    "[data-changelens-ui] >>> section",
    (bar) => getComputedStyle(bar).position,
  );
  assert.equal(position, "fixed");
  await page.type("[data-changelens-ui] >>> input[list]", "1.9.0");
  await eventually(() => count(OLDER), 3);
});
