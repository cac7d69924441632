import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { chromiumOptions, noChromium } from "../../tools/browsers.ts";

function serve(t, port) {
  const server = spawn(process.execPath, ["--import", "tsx", "tools/serve.ts"], {
    env: { ...process.env, PORT: port },
  });
  t.after(() => server.kill());
  return server;
}

async function addressOf(server) {
  return new URL(/http:\S+/.exec(await once(server.stdout, "data"))[0]);
}

test("the served page turns pasted text into releases and entries", { skip: noChromium }, async (t) => {
  const address = await addressOf(serve(t, "0"));
  const browser = await chromium.launch(chromiumOptions);
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(address.href);
  await page.fill(
    "textarea",
    "## 1.1.0\n### Added\n- A dark theme.\n## 1.0.1\n### Fixed\n- A crash on exit.\n",
  );
  await page.getByRole("heading", { name: "1.0.1" }).waitFor();
  const kinds = await page.$$eval("[data-kind]", (entries) => entries.map((entry) => entry.dataset.kind));
  assert.deepEqual(kinds, ["feature", "fix"]);
});

test("a PORT that is taken gets one clear line", async (t) => {
  const { port } = await addressOf(serve(t, "0"));
  const second = serve(t, port);
  const [[message], [status]] = await Promise.all([once(second.stderr, "data"), once(second, "exit")]);
  assert.match(String(message), new RegExp(`^Cannot serve the page: .*${port}`));
  assert.equal(status, 1);
});
