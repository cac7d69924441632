import assert from "node:assert/strict";

import {
  CHANGELOG,
  CRASH,
  DEPRECATION,
  LEAK,
  PROJECT,
  release,
  REMOVAL,
  THEME,
  TYPO,
  writeFiles,
  writeFolder,
} from "./fixtures.mjs";
import { assertText, click, drop, notes, openFiles, pageTest, settled, type } from "./harness.mjs";

async function chooseRange(page, from, to) {
  await click(page, "Upgrade");
  await page.getByLabel("From", { exact: true }).fill(from);
  await page.getByLabel("To", { exact: true }).fill(to);
  await settled(page);
}

pageTest("the notes that affect my code come first", async (page) => {
  await type(page, CHANGELOG);
  await chooseRange(page, "v1.1", "1.3");
  assert.deepEqual((await notes(page)).slice(0, 3), [REMOVAL, LEAK, DEPRECATION]);
  await assertText(page.locator(".list-head"), /6 notes from 1\.1\.0 to 1\.3\.0/);

  await page.getByLabel("Your code").fill("widgetd --old-port=80");
  const listed = await notes(page);
  assert.deepEqual(listed.slice(0, 3), [REMOVAL, DEPRECATION, LEAK]);
  assert.deepEqual(listed.slice(3).sort(), [THEME, CRASH, TYPO]);
  assert.deepEqual(await page.locator(".list h2").allTextContents(), [
    "Affects your code",
    "Security",
    "Subjects",
    "Other changes",
  ]);
  await assertText(
    page.getByRole("table", { name: "Subjects" }),
    /--old-port\s+Yours\s+Flag\s+deprecated in 1\.2\.0 → removed in 1\.3\.0/,
  );
  await click(page, "--old-port");
  assert.deepEqual(await notes(page), [REMOVAL, DEPRECATION]);
});

pageTest("code is read from files, and matching nothing is no promise", async (page) => {
  await type(page, CHANGELOG);
  await chooseRange(page, "1.1.0", "");
  await openFiles(
    page,
    { "run.sh": "widgetd --old-port-range=9" },
    ".uses input[type=file]:not([webkitdirectory])",
  );
  await assertText(
    page.locator(".verdict"),
    /Nothing matched in your code, which does not make it safe\. Searched 1 file\. Not checked/,
  );
});

for (const [way, open] of Object.entries({
  chosen: (page, folder) => page.setInputFiles("[webkitdirectory]", folder),
  dropped: (page, folder) => drop(page, [folder]),
})) {
  pageTest(`a ${way} folder gives paths and lines, less what is ignored or installed`, async (page, t) => {
    await type(page, CHANGELOG);
    await chooseRange(page, "1.2.0", "");
    await open(page, writeFolder(t, PROJECT));
    await page.locator(".places").waitFor();
    assert.deepEqual(await page.locator(".places li").allTextContents(), [
      "scripts/start.sh:2 widget --old-port=80",
    ]);
    assert.equal((await notes(page))[0], REMOVAL);
    await assertText(page.locator(".uses .documents"), /shop\s+3 files\s+Skipped 1 lockfile, 1 binary file/);
  });
}

pageTest("a manifest dropped outside its box is my code, and not a changelog", async (page, t) => {
  await type(page, CHANGELOG);
  await drop(page, writeFiles(t, { "pod.yaml": "args:\n- --old-port=80\n", "package.json": "{}" }));
  await page.getByText("Added 2 files to your code").waitFor();
  assert.equal((await notes(page)).length, 7);
  await assertText(page.locator(".places").first(), /pod\.yaml:2\s+- --old-port=80/);
});

pageTest("a new minimum runtime is listed as affecting everyone", async (page) => {
  await type(page, "# 2.0.0\n\n- Node.js 20 or later is now required.\n");
  await click(page, "Upgrade");
  await assertText(
    page.getByRole("table", { name: "Affects everyone" }),
    /Needs Node\.js 20 or later\s+2\.0\.0/,
  );
});

pageTest("a gap between the files is a warning", async (page) => {
  await openFiles(page, { "a.md": release("1.27.0", CRASH), "b.md": release("1.29.0", TYPO) });
  await chooseRange(page, "1.27", "1.29");
  await assertText(page.getByRole("alert"), /1\.28/);
  assert.deepEqual(await notes(page), [TYPO]);
});

pageTest("a backward or empty range is explained", async (page) => {
  await type(page, CHANGELOG);
  await chooseRange(page, "1.3.0", "1.1.0");
  await assertText(page.getByRole("alert"), /This range cannot be used\. “From”.*1\.3\.0/);
  assert.deepEqual(await notes(page), []);
  await chooseRange(page, "1.3.0", "1.3.0");
  await assertText(page.locator(".empty"), /says only that these changelogs list none/);
});

pageTest("one package of several can be followed", async (page) => {
  await type(page, release("@acme/ui@2.0.0", CRASH) + release("@acme/core@1.1.0", TYPO));
  await click(page, "Upgrade");
  await page.getByLabel("Package").selectOption("@acme/core");
  assert.deepEqual(await notes(page), [TYPO]);
});
