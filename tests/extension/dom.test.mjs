import assert from "node:assert/strict";

import { parse } from "changelens";
import { buildSync } from "esbuild";

import { useBrowser } from "./helpers.mjs";
import { list } from "./mocks.ts";

const { browser, test } = useBrowser();

async function toMarkdown(html) {
  const page = await browser.context.newPage();
  const options = {
    entryPoints: ["pkg/src/dom/rich-text.ts"],
    bundle: true,
    write: false,
    globalName: "dom",
  };
  await page.addScriptTag({ content: buildSync(options).outputFiles[0].text });
  return page.evaluate((html) => globalThis.dom.richTextToMarkdown(html, ""), html);
}

const entriesOf = (markdown) => parse(markdown).releases.flatMap(({ entries }) => entries);

test("text that looks like Markdown comes through the reader unchanged", async () => {
  const notes = [
    "Renamed _private_ and __Dunder__ beside snake_case",
    "Fixed handlers[name](event) and grid[0][1]",
    "Kept ~/.config, ~~both~~ tildes and ~1.2",
    "Fixed *.go, a * b, **all** and 2*3*4",
    "Escaped C:\\temp\\_x, `ticks`, <div> and &amp; in names",
  ];
  const escaped = notes.map((note) => note.replaceAll("&", "&amp;").replaceAll("<", "&lt;"));
  const split = [
    ["Fixed <span>rows[0]</span>(x) again", "Fixed rows[0](x) again"],
    ['Fixed it!<a href="https://example.com/a">see a[0] here</a> too', "Fixed it!see a[0] here too"],
    ["Fixed un<em>safe</em> paths in <b>.config</b>", "Fixed unsafe paths in .config"],
    ["Fixed a wrapped\n   line in <code>a``b</code>", "Fixed a wrapped line in a``b"],
  ];
  const markdown = await toMarkdown(list(...escaped, ...split.map(([html]) => html)));
  assert.deepEqual(
    entriesOf(markdown).map(({ text }) => text),
    [...notes, ...split.map(([, text]) => text)],
  );
});

test("a pasted table of contents is no list of notes", async () => {
  const contents = ["one", "two"].map(
    (id) => `<a href="https://example.com/news#${id}">Removed in ${id}</a>`,
  );
  const releases = `<h2 id="one">2.0.0</h2>${list("Fixed a leak")}<h2 id="user-content-two">1.0.0</h2>`;
  const entries = entriesOf(await toMarkdown(list(...contents) + releases));
  assert.deepEqual(
    entries.map(({ text }) => text),
    ["Fixed a leak"],
  );
});

test("the reader keeps structure and markers, and drops permalinks, menus and unsafe links", async () => {
  const markdown = await toMarkdown(`<b><nav><ul><li>Home</li></ul></nav>
    <h2>v2.0.0<a href="https://example.com/#v2">¶</a></h2>
    <ul><li>[BUGFIX] Keep <a href="javascript:void 0">the</a> <a href="https://example.com/(a)">cursor</a>
    <ul><li>on <b>Linux</b></li></ul></li></ul></b>`);
  assert.equal(
    markdown,
    "## v2.0.0\n\n- [BUGFIX] Keep the [cursor](https://example.com/%28a%29)\n  - on **Linux**\n",
  );
  assert.equal(entriesOf(markdown)[0].basis, "marker");
});
