import assert from "node:assert/strict";
import { test } from "node:test";

import { readLink, writeLink } from "../../www/src/link.ts";
import { DEFAULT_QUERY } from "../../www/src/query.ts";
import { CHANGELOG, CRASH, release, REMOVAL, TYPO } from "./fixtures.mjs";
import { assertText, button, click, fetchAddress, headings, notes, pageTest, type } from "./harness.mjs";
import { serveFiles } from "./servers.mjs";

/** People have links like these. Never edit them: every later release must open them whole. */
const VERSION_1 =
  "#v=1&url=https%3A%2F%2Fgithub.com%2Fexample%2Fwidget%2Fblob%2Fmain%2FCHANGELOG.md&view=upgrade&from=1.1.0&to=1.3.0&q=old+port&breaking=declared&breaking=likely&kind=removal&kind=fix&release=1.3.0&sig=node&author=user-a";
const VERSION_1_OTHER_KEYS =
  "#v=1&json=yes&package=%40acme%2Fui&security=yes&deprecated=yes&touches=yes&scope=a%26b";

pageTest(
  "a version 1 link opens whole",
  async (page) => {
    await page.route("https://raw.githubusercontent.com/example/widget/main/CHANGELOG.md", (route) =>
      route.fulfill({ body: CHANGELOG, headers: { "access-control-allow-origin": "*" } }),
    );
    await button(page, "Fetch it").click();
    await page.waitForSelector("[data-kind]");
    assert.deepEqual(await notes(page), [REMOVAL]);
    await assertText(page.locator(".list-head"), /1 of 6 notes from 1\.1\.0 to 1\.3\.0/);
    assert.equal(await page.getByLabel("Search notes").inputValue(), "old port");
    assert.deepEqual(await page.locator(".pill").allTextContents(), [
      "Declared breaking",
      "Likely breaking",
      "Removal",
      "Fix",
      "Release: 1.3.0",
      "SIG: node",
      "Author: user-a",
    ]);
    assert.equal(new URL(page.url()).hash, VERSION_1);
  },
  { fragment: VERSION_1 },
);

test("the other version 1 keys are read, and links are written as they were read", () => {
  const yes = ["yes"];
  assert.deepEqual(readLink(VERSION_1_OTHER_KEYS), {
    query: {
      ...DEFAULT_QUERY,
      json: true,
      package: "@acme/ui",
      security: yes,
      deprecated: yes,
      touches: yes,
      scope: ["a&b"],
    },
    addresses: [],
    problem: null,
  });
  for (const fragment of [VERSION_1, VERSION_1_OTHER_KEYS, ""]) {
    const { query, addresses } = readLink(fragment);
    assert.equal(writeLink(query, addresses), fragment);
  }
});

pageTest("the link holds filters and range, and never pasted text or code", async (page) => {
  await type(page, CHANGELOG);
  await click(page, "Upgrade");
  await page.getByLabel("From", { exact: true }).fill("1.1");
  await page.getByLabel("Your code").fill("--old-port");
  await page.getByRole("checkbox", { name: "Removal" }).check();
  await button(page, "Copy link").click();
  await page.getByText("Link copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
  assert.match(page.url(), /\/dist\/#v=1&view=upgrade&from=1\.1&kind=removal$/);
  assert.deepEqual(await page.context().storageState(), { cookies: [], origins: [] });
});

pageTest("unknown versions and junk get a message, and the page still works", async (page) => {
  const site = page.url();
  for (const [fragment, message, count] of [
    ["#v=2&kind=fix", /format version 2, and this page reads version 1/, 7],
    ["#v=0&kind=fix", /format version 0/, 7],
    ["#%E0%A4%A&&=", /damaged/, 7],
    [
      "#v=1&kind=fix&kind=constructor&__proto__=x&url=javascript:void+0",
      /ignored: kind=constructor, __proto__=x, url=javascript/,
      2,
    ],
  ]) {
    await page.goto(site + fragment);
    await page.getByRole("alert").getByText(message).waitFor();
    await page.reload();
    await assertText(page.getByRole("alert"), message);
    await type(page, CHANGELOG);
    assert.equal((await notes(page)).length, count);
    await click(page, /^Clear$/);
  }
});

pageTest("a link put into the address bar applies to the text already there", async (page) => {
  await type(page, CHANGELOG);
  await page.goto(`${page.url()}#v=1&breaking=declared`);
  await button(page, "Remove filter").waitFor();
  assert.deepEqual(await notes(page), [REMOVAL]);
});

pageTest("a second link shows its own changelog, and not the first one's too", async (page, t) => {
  const origin = await serveFiles(t, { "/a.md": release("2.0.0", CRASH), "/b.md": release("1.0.0", TYPO) });
  const site = page.url();
  for (const [name, note] of [
    ["a.md", CRASH],
    ["b.md", TYPO],
  ]) {
    await page.goto(`${site}#v=1&url=${origin}/${name}`);
    await button(page, "Fetch it").click();
    await button(page, `Remove ${name}`).waitFor();
    assert.deepEqual(await notes(page), [note]);
  }
  assert.doesNotMatch(page.url(), /a\.md/);
});

pageTest(
  "a link that asks for what affects its sender's code lists all notes until code is added",
  async (page) => {
    await type(page, CHANGELOG);
    assert.equal((await notes(page)).length, 7);
    await assertText(page.getByRole("note"), /that filter is off/);
    await page.getByLabel("Your code").fill("widgetd --old-port=80");
    assert.equal((await notes(page)).length, 2);
  },
  { fragment: "#v=1&view=upgrade&touches=yes" },
);

pageTest("the link has the version typed for a fetched file, and loses a removed source", async (page, t) => {
  const origin = await serveFiles(t, { "/notes.md": `- ${CRASH}\n`, "/b.md": release("1.0.0", TYPO) });
  await fetchAddress(page, `${origin}/notes.md`);
  await page.getByLabel("Version of notes.md").fill("4.2.0");
  await fetchAddress(page, `${origin}/b.md`);
  await click(page, "Remove b.md");
  const link = page.url();
  assert.equal(new URL(link).hash, `#v=1&url=${encodeURIComponent(`${origin}/notes.md`)}&version=4.2.0`);

  await click(page, "Clear");
  await page.goto(link);
  await button(page, "Fetch it").click();
  await page.waitForSelector("[data-kind]");
  assert.deepEqual(await headings(page), ["4.2.0"]);
});
