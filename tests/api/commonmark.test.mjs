// The examples of the CommonMark specification, as notes, against its reference parser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { parse } from "changelens";
import { Parser } from "commonmark";
import spec from "commonmark-spec";

/** A browser hides every tag. We keep those that HTML does not have, since a note's `<name>` is a placeholder. */
const HTML_TAG = /^<\/?(a|b|img)\b/;

const tidy = (text) => text.replace(/\s+/g, " ").trim();

/** What the reference shows of an example that is one paragraph; otherwise undefined. */
function referenceText(markdown) {
  const { firstChild, lastChild } = new Parser().parse(markdown);
  if (firstChild !== lastChild || firstChild.type !== "paragraph") return undefined;
  let text = "";
  for (let walker = firstChild.walker(), step; (step = walker.next());) {
    const { type, literal } = step.node;
    const isShown = type === "text" || type === "code" || (type === "html_inline" && !HTML_TAG.test(literal));
    text += isShown ? literal : type.endsWith("break") ? " " : "";
  }
  return tidy(text);
}

/** The example's paragraph inside a note, with its link definitions after it. */
function ownText(markdown) {
  const blocks = markdown.trim().split("\n\n");
  const isDefinition = (block) => !new Parser().parse(block).firstChild;
  const note = blocks.find((block) => !isDefinition(block)).replaceAll("\n", " ");
  const text = [`## 1.0.0\n- Show ${note} here`, ...blocks.filter(isDefinition)].join("\n\n");
  return tidy(parse(text).releases[0].entries[0].text).slice("Show ".length, -" here".length);
}

for (const section of ["Emphasis and strong emphasis", "Links"]) {
  test(`95% of the examples under "${section}" give the reference's plain text`, (t) => {
    const examples = spec.tests.filter(
      (example) => example.section === section && referenceText(example.markdown) !== undefined,
    );
    const misses = examples.filter(({ markdown }) => ownText(markdown) !== referenceText(markdown));
    t.diagnostic(
      `${examples.length - misses.length} of ${examples.length}; missed: ${misses.map(({ number }) => number)}`,
    );
    assert.ok(misses.length <= 0.05 * examples.length);
  });
}
