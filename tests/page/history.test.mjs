import assert from "node:assert/strict";

import { CHANGELOG, CRASH, manyNotes, PROJECT, REMOVAL, writeFolder } from "./fixtures.mjs";
import { assertText, click, notes, openFiles, pageTest, settled, type } from "./harness.mjs";

const stored = (page) => page.evaluate(() => Object.values(sessionStorage).map((json) => JSON.parse(json)));

pageTest("Back undoes a filter, a whole search and a paste, and Forward redoes them", async (page) => {
  await type(page, CHANGELOG);
  await page.getByLabel("Search notes").pressSequentially("user-a");
  await page.getByRole("checkbox", { name: "Removal" }).check();
  assert.deepEqual(await notes(page), [REMOVAL]);
  for (const [step, count] of [
    ["goBack", 2],
    ["goBack", 7],
    ["goBack", 0],
    ["goForward", 7],
    ["goForward", 2],
  ]) {
    await page[step]();
    assert.equal((await notes(page)).length, count);
  }
  assert.deepEqual(await notes(page), [REMOVAL, CRASH]);
});

pageTest(
  "a reload keeps text, files, code and the view, for this tab alone, and the page says so",
  async (page) => {
    await type(page, CHANGELOG);
    await openFiles(page, { "old.md": "# 1.0.0\n\n- First release.\n" });
    await click(page, "Upgrade");
    await page.getByLabel("Your code").fill("widgetd --old-port=80");
    const before = await notes(page);
    await assertText(page.locator(".keeping"), /^Kept on this machine until you close the tab\.$/);
    await page.reload();
    assert.deepEqual(await notes(page), before);
    assert.equal(await page.inputValue("#uses"), "widgetd --old-port=80");
    assert.ok((await stored(page)).every(({ version }) => version === 1));
    assert.deepEqual(await page.context().storageState(), { cookies: [], origins: [] });
  },
);

pageTest("Clear takes the text out of storage, and Back still undoes it", async (page) => {
  await type(page, CHANGELOG);
  await page.reload();
  assert.equal((await stored(page)).length, 1);
  await click(page, "Clear");
  assert.deepEqual(await stored(page), []);
  await page.goBack();
  assert.equal((await notes(page)).length, 7);
});

pageTest("what a reload cannot keep is named before and after it", async (page, t) => {
  await type(page, CHANGELOG);
  await openFiles(page, { "long.md": manyNotes(1).replace("exit", "exit ".repeat(900_000)) });
  await click(page, "Upgrade");
  await page.setInputFiles("[webkitdirectory]", writeFolder(t, PROJECT));
  await page.getByText("After a reload, open long.md, shop again").waitFor();
  await page.reload();
  await assertText(page.getByRole("alert"), /could not keep long\.md, shop/);
  assert.equal((await notes(page)).length, 7);
});

pageTest("work that was stored in an unknown format is left alone", async (page) => {
  await type(page, CHANGELOG);
  await page.addInitScript(() => {
    for (const key of Object.keys(sessionStorage)) sessionStorage.setItem(key, '{ "version": 2 }');
  });
  await page.reload();
  await settled(page);
  await assertText(page.locator("main"), /Try a sample/);
});
