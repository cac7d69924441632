import assert from "node:assert/strict";

import { attributes, ENTRY, eventually, hasCount, hasText, useBrowser } from "./helpers.mjs";
import * as mock from "./mocks.ts";

const { browser, test } = useBrowser();
const { FILE, heading, list, renderedFile } = mock;

test("a rendered file's entries get their kinds and badges, with no request", async () => {
  const page = await browser.open(FILE, renderedFile(mock.CHANGELOG));
  const kinds = ["feature", "feature", "fix", "fix", "fix", "docs", "removal", "feature", "feature"];
  await eventually(() => attributes(page, "kind"), kinds);
  const badges = (await attributes(page, "badge")).join();
  assert.match(badges, /^breaking · feature,feature,(likely )?security · fix,fix,fix\?,docs,/);
  assert.equal(await page.locator("[data-changelens-urgent]").count(), 3);
  assert.deepEqual(page.requests, []);
});

test("inferred looks different from declared, and each says why on hover", async () => {
  const page = await browser.open(FILE, renderedFile(mock.CHANGELOG));
  await hasCount(page, ENTRY, 9);
  const [declared, inferred] = [3, 4].map((index) => page.locator(ENTRY).nth(index));
  const border = (entry) => entry.evaluate((each) => getComputedStyle(each, "::before").borderTopStyle);
  assert.deepEqual([await border(declared), await border(inferred)], ["solid", "dashed"]);
  await inferred.hover({ position: { x: 20, y: 10 } });
  await hasText(page, "[role=tooltip]", /^Fix Inferred from the wording, .*\d+% sure/);
  await declared.hover({ position: { x: 20, y: 10 } });
  await hasText(page, "[role=tooltip]", "Fix Declared by its heading: “Bug Fixes”");
});

test("the colours follow GitHub's theme", async () => {
  const page = await browser.open(FILE, renderedFile(mock.CHANGELOG));
  const colour = () =>
    page
      .locator(ENTRY)
      .nth(3)
      .evaluate((each) => getComputedStyle(each, "::before").color);
  await eventually(colour, "rgb(9, 105, 218)");
  await page.evaluate(() => (document.documentElement.dataset.colorMode = "dark"));
  await eventually(colour, "rgb(68, 147, 248)");
});

const SHAPES = {
  "a table of contents": [
    list(
      `<a href="#fixed">Fixed</a>${list('<a href="#removed">Removed</a>')}`,
      '<a href="#more">Dependencies</a>',
    ) +
      heading(3, "Fixed") +
      list("Fixed a leak"),
    ["li Fixed a leak"],
  ],
  "items under a category bullet": [
    list(`Bug fixes${list("Keep the cursor in place", "Close files on exit")}`),
    ["li Keep the cursor in place", "li Close files on exit"],
  ],
  "an item with details": [
    list(`Added two ways to export a report${list("as text", "as data")}`, "Fixed a crash on exit"),
    ["li Added two ways to export a reportas text as data", "li Fixed a crash on exit"],
  ],
  "loose and empty items, with code": [
    list(
      "",
      "<p>Added a filter:</p><div><pre># 9.0.0\n- not a note</pre></div>",
      "<p>Fixed a crash on exit</p>",
    ),
    ["li Added a filter:# 9.0.0 - not a note", "li Fixed a crash on exit"],
  ],
  "paragraphs under a category": [
    `${heading(3, "Fixed")}<p>Fixed a crash on exit.</p><p>Fixed a leak in the cache.</p>`,
    ["p Fixed a crash on exit.", "p Fixed a leak in the cache."],
  ],
  "table rows": [
    `${heading(3, "Changed")}<markdown-accessiblity-table><table><thead><tr><th>Type</th> <th>Description</th></tr></thead><tbody>
    <tr><td>fix</td> <td>keep a | b in place</td></tr><tr><td>feat</td> <td>add colour themes</td></tr></tbody></table></markdown-accessiblity-table>`,
    ["tr fix keep a | b in place", "tr feat add colour themes"],
  ],
  "a heading with its prose": [
    `${heading(3, "Faster start on large projects")}<p>The index is now read on demand, so large projects open sooner.</p>`,
    ["h3 Faster start on large projects"],
  ],
  "a numbered list in a folded block": [
    "<details><summary>Fixes</summary><ol><li>Fixed a crash on exit</li><li>Fixed a leak</li></ol></details>",
    ["li Fixed a crash on exit", "li Fixed a leak"],
  ],
  "a list inside a tag that was never closed": [
    `<b>${list("Fixed a crash on exit", "Fixed a leak")}`,
    ["li Fixed a crash on exit", "li Fixed a leak"],
  ],
  "text that looks like markup, and wide characters": [
    list("Fixed 🎉 a lone &lt;!-- in 日本語", "Fixed ``` in titles", "Fixed a lone --&gt; too"),
    ["li Fixed 🎉 a lone <!-- in 日本語", "li Fixed ``` in titles", "li Fixed a lone --> too"],
  ],
};

for (const [name, [html, expected]] of Object.entries(SHAPES)) {
  test(`entries are found on the right elements: ${name}`, async () => {
    const page = await browser.open(FILE, renderedFile(heading(2, "1.0.0") + html));
    const found = () =>
      page
        .locator(ENTRY)
        .evaluateAll((all) => all.map((each) => each.localName + each.textContent.replace(/\s/g, "")));
    await eventually(
      found,
      expected.map((text) => text.replaceAll(" ", "")),
    );
  });
}

test("where notes share an element, the gravest shows", async () => {
  const html = "<p>- fix: Close files<br>\n- feat!: Read TOML only<br>\n- docs: Describe it</p>";
  const page = await browser.open(FILE, renderedFile(heading(2, "1.0.0") + html));
  await eventually(() => attributes(page, "badge"), ["breaking · feature"]);
  await hasText(page, ".total", "3 notes");
});

test("a list that was rendered as one paragraph keeps its notes and their mark", async () => {
  const html = "<p>Breaking changes:\n* Errors are a separate metric\n* Flags take two dashes</p>";
  const page = await browser.open(FILE, renderedFile(heading(2, "1.0.0") + html));
  await hasText(page, ".chip[data-changelens-chip=breaking] b", "2");
});

test("a long page is painted from where the user is, and to the end", async () => {
  const page = await browser.open(mock.REPO, renderedFile(mock.longChangelog(1000)[1]));
  const firstBadges = page.evaluate((path) => {
    document.querySelectorAll("li")[700].scrollIntoView();
    history.pushState(null, "", path);
    return new Promise((resolve) => {
      const badged = () =>
        [0, 705].map((index) => "changelensBadge" in document.querySelectorAll("li")[index].dataset);
      new MutationObserver(() => resolve(badged())).observe(document, {
        subtree: true,
        attributeFilter: ["data-changelens-badge"],
      });
    });
  }, FILE);
  assert.deepEqual(await firstBadges, [false, true]);
  await hasCount(page, "[data-changelens-badge]", 1000);
  await hasText(page, ".total", "1,000 notes");
});

test("a preview that GitHub cut short says so", async () => {
  const json = mock.embedded({
    codeViewBlobLayoutRoute: { path: "CHANGELOG.md" },
    codeViewBlobRoute: { richTextTruncated: true },
  });
  const page = await browser.open(FILE, renderedFile(mock.CHANGELOG) + json);
  await hasText(page, ".warning", /GitHub cut these notes short/);
});
