import assert from "node:assert/strict";
import { text } from "node:stream/consumers";

import { parse, toMarkdown, upgrade } from "changelens";

import { CHANGELOG, CRASH, manyNotes, release, TYPO } from "./fixtures.mjs";
import { assertText, click, copyMarkdown, download, openFiles, pageTest, settled, type } from "./harness.mjs";

pageTest("the JSON, shown or downloaded, is the package's result", async (page) => {
  await type(page, CHANGELOG);
  await click(page, "View JSON");
  assert.deepEqual(JSON.parse(await page.textContent(".report > pre")), parse(CHANGELOG));
  assert.deepEqual(JSON.parse(await download(page, "Download JSON")), parse(CHANGELOG));
  await click(page, "Upgrade");
  assert.deepEqual(JSON.parse(await download(page, "Download JSON")), upgrade(CHANGELOG));
});

pageTest("long JSON is cut on screen, with a word to say so, and whole in the download", async (page) => {
  await type(page, "- fix: a\n".repeat(500));
  await click(page, "View JSON");
  const whole = await download(page, "Download JSON");
  assert.equal(JSON.parse(whole).releases[0].entries.length, 500);
  assert.equal(await page.textContent(".report > pre"), whole.slice(0, 100_000));
  await page.getByText("Only the first 100,000 characters").waitFor();
});

pageTest("filtered output holds the matching notes and says that it is filtered", async (page) => {
  await type(page, CHANGELOG);
  await page.getByLabel("Search notes").fill("crash");
  const markdown = await copyMarkdown(page);
  assert.match(
    markdown,
    /^> .*Filtered: this lists 1 of 7 notes\.\n\n## 1\.3\.0 \(2025-06-01\)\n\n- Fixed a crash on exit\..*\n$/,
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
      "＝1＋1 is read as text",
    ),
  );
  const [header, ...rows] = (await download(page, "Download CSV")).split("\r\n");
  assert.ok(header.startsWith('\uFEFF"release","section","kind"'));
  assert.ok(
    rows[0].startsWith(`"v1.0.0","Fixed","fix","heading","1.00","","","","'=SUM(1, 2) is now ""três""",`),
    rows[0],
  );
  for (const [index, start] of ["--port is", "+1 is", "@import is", "＝1"].entries())
    assert.ok(rows[index + 1].includes(`,"'${start}`), rows[index + 1]);
});

pageTest("CSV has each note's file and date, and no version that reads as a number", async (page) => {
  await openFiles(page, { "NEWS.md": release("1.10 (2025-06-01)", CRASH) });
  const [header, row] = (await download(page, "Download CSV"))
    .split("\r\n")
    .map((line) => JSON.parse(`[${line.trim()}]`));
  const cell = (name) => row[header.indexOf(name)];
  assert.deepEqual(["release", "file", "date"].map(cell), ["v1.10", "NEWS.md", "2025-06-01"]);
});

pageTest("an export straight after typing has what was typed", async (page) => {
  await type(page, CHANGELOG);
  const saved = page.waitForEvent("download");
  await page.evaluate(async () => {
    const search = document.querySelector("[type=search]");
    search.value = "typo";
    search.dispatchEvent(new Event("input"));
    await null;
    document.querySelector("[aria-label='Download JSON']").click();
  });
  const { releases } = JSON.parse(await text(await (await saved).createReadStream()));
  assert.deepEqual(
    releases.flatMap(({ entries }) => entries.map((entry) => entry.text)),
    [TYPO],
  );
});

pageTest(
  "a copied upgrade fits a comment, with the package, the tiles' totals and the caveats",
  async (page) => {
    const long = manyNotes(3000).replace("1.0.0", "widget@1.4.0") + CHANGELOG.replaceAll("# v", "# widget@");
    await openFiles(page, { "CHANGELOG.md": long });
    await click(page, "Upgrade");
    await page.getByLabel("From", { exact: true }).fill("0.5.0");
    await page.getByLabel("Your code").fill("widgetd --old-port=80");
    await settled(page);
    const markdown = await copyMarkdown(page);
    await assertText(page.locator(".toast"), /shortened to fit a comment/);
    assert.ok(markdown.length <= 65_536 && markdown.length > 60_000);
    assert.match(markdown, /^## Upgrading widget from 0\.5\.0 to 1\.4\.0/);
    assert.deepEqual(await page.locator(".tile strong").allTextContents(), ["2", "1", "1", "1"]);
    assert.match(markdown, /2 affecting your code, 1 declared breaking, 1 security, 1 deprecating\./);
    assert.match(markdown, /Warning:.*0\.5\.0[^]*Left out for length/);
    assert.equal((await download(page, "Download Markdown")).match(/Fixed crash number/g).length, 3000);
  },
);

pageTest("the notes' Markdown keeps yanked marks, authors and code", async (page) => {
  await type(
    page,
    `# 1.4.0 [YANKED]\n\n- Run this:\n\n  \`\`\`\n  widget   --fast\n  \`\`\`\n\n${CHANGELOG}`,
  );
  assert.match(await copyMarkdown(page), /## 1\.4\.0 .*yanked[^]*```\n {2}widget {3}--fast\n[^]*by user-a/);
});

pageTest("the preview of filtered JSON counts every matching note", async (page) => {
  await openFiles(page, { "CHANGELOG.md": manyNotes(900) + release("0.9.0", TYPO) });
  await page.getByLabel("Search notes").fill("crash");
  await click(page, "View JSON");
  await assertText(page.locator(".list-head"), /900 of 901 notes/);
  assert.equal(
    await page.textContent(".report > pre"),
    (await download(page, "Download JSON")).slice(0, 100_000),
  );
});
