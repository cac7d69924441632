import assert from "node:assert/strict";
import { test } from "node:test";

import { filter, toMarkdown, upgrade } from "changelens";
import { build } from "esbuild";
import { marked } from "marked";

const CHANGELOG = `## 3.0.0
### Added
${Array.from({ length: 40 }, (_, index) => `- Add dial number ${index}`).join("\n")}
### Removed
- Removed the \`--knob\` flag ([#9](https://example.com/pull/9))
- **BREAKING:** Support for cogs
  - and for wheels
## 1.0.0
- Start
`;
const uses = [{ path: "app.yaml", text: "args: [--knob]" }];
const result = upgrade(CHANGELOG, { from: "1.0", uses });
const render = (text) => marked.parse(toMarkdown(upgrade(`## 2.0.0\n${text}`)));

test("writes warnings, then urgent notes, telling declared from inferred", () => {
  const markdown = toMarkdown({ ...result, entries: filter(result.entries, { breaking: true }) }, { uses });
  assert.equal(
    markdown,
    `## Upgrading from 1.0.0 to 3.0.0

**1 change affects your code, on 1 line. Notes may be missing.** 2 changes in 1 release: 1 affecting your code, 1 declared breaking, 1 likely breaking.

Searched 1 file. Not checked: 1 breaking note that names nothing to search for.

> **Warning:** The sources have no notes for 2. Unless the project skipped those numbers, changes are missing.

### Affects your code (1)

- Removed the --knob flag — **you use** \`--knob\` · **likely breaking** · removal · 3.0.0 · [#9](https://example.com/pull/9)
  - **\`app.yaml:1\`** \`args: [--knob]\`

### Declared breaking (1)

- BREAKING: Support for cogs — **declared breaking** · removal · 3.0.0
  - and for wheels

<details><summary>Flags, APIs and other names, judging by the wording (1)</summary>

| Name | Type | History | Use instead |
|---|---|---|---|
| \`--knob\` **(you use it)** | flag | removed in 3.0.0 |  |

</details>
`,
  );
  assert.match(toMarkdown(upgrade("## 1.0.0\n- Fixed a crash on start")), /fix \(inferred\)/);
});

test("keeps to every budget, with the warning and a true count of what is left out", () => {
  const whole = toMarkdown(result);
  const least = toMarkdown(result, { maxLength: 0 }).length;
  assert.equal(toMarkdown(result, { maxLength: whole.length }), whole);
  for (let maxLength = 0; maxLength < whole.length; maxLength += 7) {
    const markdown = toMarkdown(result, { maxLength });
    assert.ok(markdown.length <= Math.max(maxLength, least));
    assert.match(markdown, /\*\*Warning:\*\*/);
    const [kept, count] = markdown.split("\n**Left out for length:** ");
    assert.ok(whole.startsWith(kept.replace(/\n<\/details>\n$/, "")));
    assert.equal(kept.split("<details>").length, kept.split("</details>").length);
    assert.equal((kept.match(/^- /gm)?.length ?? 0) + parseInt(count), 42);
  }
  assert.throws(() => toMarkdown(result, { maxLength: NaN }), /maxLength/);
});

test("cuts a long urgent note short before it gives it up", () => {
  const long = upgrade(`## 2.0.0\n- feat!: turn the dial ${"round and ".repeat(500)}back`);
  assert.match(toMarkdown(long, { maxLength: 700 }), /round and.*\(cut short\) — \*\*declared breaking/);
});

test("a note's text stays text", () => {
  const [entry] = result.entries;
  for (const text of [
    "<img src=x onerror=alert(1)> &amp; <!-- hidden",
    "[click](javascript:alert(1)) ![](x.png) [label]: /x",
    "# Heading",
    "1. One",
    "+ > *very* __bold__ ~~gone~~ `code` \\ | $x$",
    "---",
    "Thanks @user-a and @acme/team, fixes #12, GH-13 and acme/widget#14 :tada:",
    "See https://example.com/a_b, www.example.com or a@example.com",
  ]) {
    const entries = [
      { ...entry, text: `${text}\n${text}`, touches: [], places: [], refs: [], breaking: null },
    ];
    const html = marked.parse(toMarkdown({ ...result, entries, subjects: [], diagnostics: [] }));
    const list = html.slice(html.indexOf("<ul>"));
    assert.doesNotMatch(list.replace(/<\/?(ul|li|code)>/g, ""), /</, text);
    assert.doesNotMatch(list.replace(/<code>.*?<\/code>|&#39;/g, ""), /@\w|#\d|GH-\d|:tada:/, text);
    const entities = { lt: "<", gt: ">", amp: "&", quot: '"', "#39": "'" };
    const shown = list.replace(/<.*?>/g, "").replace(/&(.*?);/g, (_, name) => entities[name]);
    assert.equal(shown.split(text).length, 3, shown);
  }
});

test("a command can be copied as it was written", () => {
  assert.match(render("- Run `dial list | grep on` first"), /Run dial list \| grep on first/);
  const yaml = "cogs:\n  - turn: left | right\n    note: ``` <b>\n";
  const html = render(`- Write:\n\n  ~~~yaml\n${yaml.replace(/^(?=.)/gm, "  ")}  ~~~\n\n  Then restart.`);
  assert.ok(html.includes(`<pre><code>${yaml.replace("<b>", "&lt;b&gt;")}</code></pre>`), html);
});

test("a note keeps its links, and leaves no backlink on an upstream thread", () => {
  const html = render(
    `- See [the guide][guide], https://example.com/a_b and [the reason](https://github.com/acme/widget/issues/3) first ([#4](https://github.com/acme/widget/pull/4))

[guide]: https://github.com/acme/widget/blob/main/UPGRADE.md`,
  );
  assert.deepEqual(
    Array.from(html.matchAll(/<a href="(.*?)">(.*?)<\/a>/g), ([, url, text]) => [text, url]),
    [
      ["the guide", "https://github.com/acme/widget/blob/main/UPGRADE.md"],
      ["https://example.com/a_b", "https://example.com/a_b"],
      ["the reason", "https://redirect.github.com/acme/widget/issues/3"],
      ["#4", "https://redirect.github.com/acme/widget/pull/4"],
    ],
  );
});

test("a note with no pull request of its own cites the issue that it ends with", () => {
  const text =
    "## 2.0.0\n- Fix the dial, as #3 asked ([#4](https://example.com/issues/4))\n## 1.0.0\n- Start";
  assert.match(
    toMarkdown(upgrade(text, { from: "1.0.0" })),
    /2\.0\.0 · \[#4\]\(https:\/\/example\.com\/issues\/4\)\n/,
  );
});

test("a ref's address cannot end its link or leave http", () => {
  const refs = ["https://example.com/a) <b>", "javascript:alert(1)"].map((url) => ({
    type: "pull",
    id: "1",
    url,
    own: true,
  }));
  const html = marked.parse(toMarkdown({ ...result, entries: [{ ...result.entries[0], refs }] }));
  assert.deepEqual(html.match(/href=".*?"/g), ['href="https://example.com/a%29%20%3cb%3e"']);
});

test("a bundle of filter and toMarkdown does not carry the binary", async () => {
  const { outputFiles } = await build({
    stdin: { contents: 'export { filter, toMarkdown } from "changelens";', resolveDir: "." },
    bundle: true,
    format: "esm",
    write: false,
  });
  assert.match(outputFiles[0].text, /Left out for length/);
  assert.ok(outputFiles[0].text.length < 30_000);
});
