import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";

import { parse } from "changelens";

import { CHANGELOG, CRASH, DEPRECATION, LEAK, release, REMOVAL, THEME, TYPO } from "./fixtures.mjs";
import { assertText, button, click, download, notes, openFiles, pageTest, tile, type } from "./harness.mjs";

const KUBERNETES = "../shared/corpus/kubernetes/CHANGELOG-1.27.md";
const checkbox = (page, name) => page.getByRole("checkbox", { name });

pageTest("entries stand under release and section, with links, SIGs and subjects", async (page) => {
  await type(page, CHANGELOG);
  const outline = await page.$$eval(".list :is(h2, h3, [data-kind])", (all) =>
    all.map((one) => one.dataset.kind ?? one.textContent).join(" "),
  );
  assert.equal(
    outline,
    "1.3.0 Removed removal Added feature Fixed fix 1.2.0 Security security Deprecated deprecation Fixed fix 1.1.0 Added feature",
  );
  const links = (kind) => page.$$eval(`[data-kind=${kind}] a`, (all) => all.map(({ href }) => href));
  assert.deepEqual(await links("removal"), [
    "https://github.com/example/widget/pull/31",
    "https://github.com/user-a",
  ]);
  assert.match((await links("security")).join(), /^https:.*CVE-2099-0001$/);
  await assertText(page.locator("[data-kind=removal] .facts"), /SIG node\s+--old-port removed/);
});

pageTest("choosing an entry shows its reasons and its source", async (page) => {
  await type(page, CHANGELOG);
  await page.locator("[data-kind=removal] .note-text").click();
  await assertText(
    page.locator(".reasons"),
    /Declared by the maintainers: “ACTION REQUIRED”[^]*heading: “Removed”/i,
  );
  await assertText(page.locator(".source figcaption"), /line 5$/);
  assert.equal(await page.locator(".source pre").textContent(), CHANGELOG.split("\n")[4]);
});

pageTest("inferred kinds look different, and a low confidence is written out", async (page) => {
  const text = `- fix: a hang\n- ${CRASH}\n- Widgets and the sprocket table\n- Tags sort by last use\n- Sprockets, again\n`;
  const { entries } = parse(text).releases[0];
  await type(page, text);
  const shown = await page.$$eval(".note-kind", (kinds) =>
    kinds.map((kind) => [
      getComputedStyle(kind.firstChild).borderStyle,
      /% sure/.test(kind.innerText),
      kind.firstChild.title.split(" ")[0],
    ]),
  );
  assert.ok(entries.some(({ confidence }) => confidence < 0.6));
  assert.deepEqual(
    shown,
    entries.map(({ confidence }, index) =>
      index === 0 ? ["solid", false, "Declared"] : ["dashed", confidence < 0.6, "Inferred"],
    ),
  );
});

pageTest("each count at the top lists just what it counted", async (page) => {
  await type(page, CHANGELOG);
  for (const [name, note] of [
    ["Breaking", REMOVAL],
    ["Security", LEAK],
    ["Deprecated", DEPRECATION],
  ]) {
    await assertText(tile(page, name).locator("strong"), /^1$/);
    await tile(page, name).click();
    assert.deepEqual(await notes(page), [note]);
  }
  await tile(page, "Deprecated").click();
  assert.equal((await notes(page)).length, 7);
});

pageTest("no breaking notes never reads as safe", async (page) => {
  await type(page, release("1.0.0", CRASH));
  await assertText(page.locator(".attention"), /none in these notes[^]*does not make it safe/);
  await type(page, CHANGELOG);
  await page.getByLabel("Search notes").fill("crash");
  await page.getByText("These counts leave out the notes that your search and filters hide").waitFor();
});

pageTest("the chart filters by release and kind", async (page) => {
  await type(page, CHANGELOG);
  await click(page, "Fix in 1.2.0: 1");
  assert.deepEqual(await notes(page), [TYPO]);
  await click(page, "Remove filter Release: 1.2.0");
  assert.deepEqual(await notes(page), [CRASH, TYPO]);
  await page.locator(".bar-name", { hasText: "1.3.0" }).click();
  assert.deepEqual(await notes(page), [CRASH]);
});

pageTest(
  "filters join with OR within a field and AND across fields, and their counts follow",
  async (page) => {
    await type(page, CHANGELOG);
    await checkbox(page, "Fix 2").check();
    await checkbox(page, "Feature +2").check();
    await checkbox(page, "cli 2").check();
    assert.deepEqual(await notes(page), [THEME, CRASH]);
    await checkbox(page, "user-a 1").check();
    assert.deepEqual(await notes(page), [CRASH]);
    await assertText(page.locator(".list-head"), /1 of 7 notes/);
    await page.getByLabel("Search notes").fill("(theme");
    await page.getByText("No note matches these filters").waitFor();
    await click(page, "Clear filters");
    await page.getByLabel("Search notes").fill("DARK #32");
    assert.deepEqual(await notes(page), [THEME]);
    assert.deepEqual(await page.locator("mark").allTextContents(), ["dark"]);
  },
);

pageTest("the chart says how many releases it shows, and reaches them all", async (page) => {
  const versions = Array.from({ length: 320 }, (_, index) => `1.0.${319 - index}`);
  await openFiles(page, { "long.md": versions.map((version) => release(version, CRASH)).join("") });
  for (const shown of [6, 100, 200, 300]) {
    await assertText(page.locator(".legend"), new RegExp(`\\b${shown} of 320 releases`));
    await page.locator(".legend").getByText("Show more").click();
  }
  assert.deepEqual(await page.locator(".bar-name").allTextContents(), versions);
});

pageTest(
  "the search finds people, SIGs, versions, flags in backticks, phrases and whole numbers",
  async (page) => {
    await type(page, CHANGELOG);
    for (const [words, found] of [
      ["@user-a", [REMOVAL, CRASH]],
      ["sig/cli", [THEME, CRASH]],
      ["v1.2.0", [LEAK, DEPRECATION, TYPO]],
      ["`--old-port`", [REMOVAL, DEPRECATION]],
      ['"fixed a crash"', [CRASH]],
      ['"crash a fixed"', []],
      ["#3", []],
      ["#33", [CRASH]],
    ]) {
      await page.getByLabel("Search notes").fill(words);
      assert.deepEqual(await notes(page), found, words);
    }
  },
);

pageTest("a note keeps its own links and its code", async (page) => {
  await type(
    page,
    release("1.0.0", "See [the guide](https://example.com/guide) first:\n\n  ```\n  run --fast\n  ```"),
  );
  assert.equal(
    await page.getByRole("link", { name: "the guide" }).getAttribute("href"),
    "https://example.com/guide",
  );
  assert.equal(await page.textContent(".note-text pre"), "run --fast");
});

pageTest("with several files, each note says which it is from", async (page) => {
  await openFiles(page, { "new.md": release("2.0.0", CRASH), "old.md": release("1.0.0", TYPO) });
  const files = () => page.locator("[data-kind] .file").allTextContents();
  assert.deepEqual(await files(), ["new.md", "old.md"]);
  await click(page, "Upgrade");
  await assertText(page.locator("[data-kind]", { hasText: TYPO }), /old\.md/);
  await click(page, "Remove old.md");
  assert.deepEqual(await files(), []);
});

pageTest("a diagnostic is shown with its place", async (page) => {
  await type(page, `# 2.0.0\n\n- ${CRASH}\n\n\`\`\`yaml\nkey: value\n\n${release("1.0.0", TYPO)}`);
  await page.getByText("Show where").click();
  await page.getByRole("alert").locator("pre").waitFor();
  await assertText(page.getByRole("alert"), /fence[^]*line 5[^]*```yaml/);
});

pageTest("a long note is cut with a way to read it whole", async (page) => {
  const text = `Fixed ${"very ".repeat(300)}rare crashes.`;
  await type(page, release("1.0.0", text));
  assert.match((await notes(page))[0], /very …$/);
  await button(page, "Read the whole note").click();
  assert.deepEqual(await notes(page), [text]);
});

pageTest(
  "a real Kubernetes changelog is counted as the package counts it",
  async (page) => {
    const text = readFileSync(KUBERNETES, "utf8");
    const entries = parse(text).releases.flatMap((one) => one.entries);
    await openFiles(page, { "CHANGELOG.md": text });
    await assertText(page.locator(".list-head"), new RegExp(`${entries.length} notes`));
    assert.equal(
      await tile(page, "Breaking").locator("strong").innerText(),
      `${entries.filter((entry) => entry.breaking).length}`,
    );
    assert.ok((await page.locator(".bar-name").allTextContents()).includes("1.27.0"));
  },
  { skip: !existsSync(KUBERNETES) && "the corpus is not here" },
);

pageTest(
  "no note of a real changelog is blank",
  async (page) => {
    await openFiles(page, { "CHANGELOG.md": readFileSync(KUBERNETES.replace("1.27", "1.15")) });
    const { releases } = JSON.parse(await download(page, "Download JSON"));
    const entries = releases.flatMap((one) => one.entries);
    assert.ok(entries.length > 500);
    assert.deepEqual(
      entries.filter(({ text }) => !/\S/.test(text)),
      [],
    );
  },
  { skip: !existsSync(KUBERNETES) && "the corpus is not here" },
);
