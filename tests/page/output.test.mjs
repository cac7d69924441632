import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { parse, toMarkdown, upgrade } from "changelens";

import { CHANGELOG, CRASH, release } from "./fixtures.mjs";
import { button, click, pageTest, settled, type } from "./harness.mjs";

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path(), "utf8");
}

async function copyMarkdown(page) {
  await settled(page);
  await button(page, "Copy as Markdown").click();
  await page.getByText("Copied as Markdown").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

pageTest("the JSON, shown or downloaded, is the package's result", async (page) => {
  await type(page, CHANGELOG);
  await click(page, "View JSON");
  assert.deepEqual(JSON.parse(await page.textContent("main > pre")), parse(CHANGELOG));
  assert.deepEqual(JSON.parse(await download(page, "Download JSON")), parse(CHANGELOG));
  await click(page, "Upgrade");
  assert.deepEqual(JSON.parse(await download(page, "Download JSON")), upgrade(CHANGELOG));
});

pageTest("long JSON is cut on screen, with a word to say so, and whole in the download", async (page) => {
  await type(page, "- fix: a\n".repeat(500));
  await click(page, "View JSON");
  const whole = await download(page, "Download JSON");
  assert.equal(JSON.parse(whole).releases[0].entries.length, 500);
  assert.equal(await page.textContent("main > pre"), whole.slice(0, 100_000));
  await page.getByText("Only the first 100,000 characters").waitFor();
});

pageTest("filtered output holds the matching notes and says that it is filtered", async (page) => {
  await type(page, CHANGELOG);
  await page.getByLabel("Search notes").fill("crash");
  assert.equal(
    await copyMarkdown(page),
    `> Filtered: this lists 1 of 7 notes.\n\n## 1.3.0 (2025-06-01)\n\n- **Fix:** ${CRASH} ([\\#33](<https://github.com/example/widget/pull/33>))\n`,
  );
  await click(page, "Upgrade");
  const { entries, diagnostics } = JSON.parse(await download(page, "Download JSON"));
  assert.deepEqual([entries.map(({ text }) => text), diagnostics[0].code], [[CRASH], "filtered"]);
});

pageTest("an upgrade is copied as the package writes it", async (page) => {
  await type(page, CHANGELOG);
  await click(page, "Upgrade");
  await page.getByLabel("From", { exact: true }).fill("1.1.0");
  assert.equal(await copyMarkdown(page), toMarkdown(upgrade(CHANGELOG, { from: "1.1.0" })));
});

pageTest("markup in a note stays text in Markdown", async (page) => {
  await type(page, release("1.0.0", "Fixed `<img src=x>` and `[a](b)` in titles."));
  assert.ok((await copyMarkdown(page)).includes(String.raw`Fixed \<img src=x\> and \[a\](b) in titles.`));
});

pageTest("a CSV cell never opens as a formula", async (page) => {
  await type(
    page,
    release(
      "1.0.0",
      '=SUM(1, 2) is now "três"',
      "`--port` is read again",
      "+1 is now a valid offset",
      "`@import` is resolved again",
    ),
  );
  const [header, ...rows] = (await download(page, "Download CSV")).split("\r\n");
  assert.ok(header.startsWith('\uFEFF"release","section","kind"'));
  assert.ok(
    rows[0].startsWith(`"1.0.0","Fixed","fix","heading","1.00","","","","'=SUM(1, 2) is now ""três""",`),
    rows[0],
  );
  for (const [index, start] of ["--port is", "+1 is", "@import is"].entries())
    assert.ok(rows[index + 1].includes(`,"'${start}`), rows[index + 1]);
});
