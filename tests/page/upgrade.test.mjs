import assert from "node:assert/strict";

import { CHANGELOG, CRASH, DEPRECATION, LEAK, release, REMOVAL, THEME, TYPO } from "./fixtures.mjs";
import { assertText, click, notes, openFiles, pageTest, settled, type } from "./harness.mjs";

async function chooseRange(page, from, to) {
  await click(page, "Upgrade");
  await page.getByLabel("From", { exact: true }).fill(from);
  await page.getByLabel("To", { exact: true }).fill(to);
  await settled(page);
}

pageTest("the notes that touch my files come first, then the subjects", async (page) => {
  await type(page, CHANGELOG);
  await chooseRange(page, "v1.1", "1.3");
  assert.deepEqual((await notes(page)).slice(0, 3), [REMOVAL, LEAK, DEPRECATION]);
  await assertText(page.locator(".list-head"), /6 notes from 1\.1\.0 to 1\.3\.0/);

  await page.getByLabel("My manifests or flags").fill("widgetd --old-port=80");
  const listed = await notes(page);
  assert.deepEqual(listed.slice(0, 3), [REMOVAL, DEPRECATION, LEAK]);
  assert.deepEqual(listed.slice(3).sort(), [THEME, CRASH, TYPO]);
  assert.deepEqual(await page.locator(".list h2").allTextContents(), [
    "Touches your files",
    "Subjects",
    "Security",
    "Everything else",
  ]);
  await assertText(
    page.getByRole("table", { name: "Subjects" }),
    /--old-port\s+Yours\s+Flag\s+deprecated in 1\.2\.0 → removed in 1\.3\.0/,
  );
  await click(page, "--old-port");
  assert.deepEqual(await notes(page), [REMOVAL, DEPRECATION]);
});

pageTest("manifests are read from files, and touching nothing is no promise", async (page) => {
  await type(page, CHANGELOG);
  await chooseRange(page, "1.1.0", "");
  await page
    .locator(".uses input[type=file]")
    .setInputFiles({ name: "run.sh", mimeType: "text/plain", buffer: Buffer.from("--old-port-range") });
  await page.getByText("can affect you without naming what you use").waitFor();
  assert.equal(await page.inputValue("#uses"), "--old-port-range");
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
  await assertText(page.getByRole("alert"), /This range cannot be used.*1\.3\.0/);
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
