/** On real changelogs, the counts, the badged and dimmed notes and the summary agree with one `upgrade`. */

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { parse, upgrade } from "changelens";

import { allWarnings, answerOf, NO_FILTERS } from "../../extension/src/answer/answer.ts";
import { summaryOf } from "../../extension/src/answer/summary.ts";
import { review } from "../../extension/src/background/review.ts";
import { longChangelog } from "./mocks.ts";

const CORPUS = "../shared/corpus";

/** A number in the sentence under the summary's title. */
function numberBefore(words, summary) {
  const sentence = /^\*\*.*?\*\*(.*)/m.exec(summary)[1];
  return Number(new RegExp(`([\\d,]+) ${words}`).exec(sentence)?.[1].replaceAll(",", "") ?? 0);
}

function check(text, range) {
  const result = review({ notes: [{ text }], range });
  const answer = answerOf(result, NO_FILTERS, { page: [], results: [] });
  const summary = summaryOf(answer);
  const declared = answer.entries.filter(({ breaking }) => breaking === "declared");
  assert.equal(numberBefore("change", summary), answer.entries.length);
  assert.equal(numberBefore("declared breaking", summary), declared.length);
  assert.equal(summary.match(/^> \*\*Warning/gm)?.length ?? 0, allWarnings(answer).length);

  // Every note on the page is either counted or dimmed, and never both.
  const counted = new Set(answer.entries.flatMap(({ copies }) => copies.map(({ span }) => span.start)));
  for (const { span, text: note } of parse(text).releases.flatMap(({ entries }) => entries)) {
    const isDimmed = result.leftOut.some((out) => out.span.start <= span.start && span.start < out.span.end);
    assert.notEqual(counted.has(span.start), isDimmed, note);
    if (!range.from && range.package === undefined) assert.ok(!isDimmed, note);
  }
  if (range.from && !result.refusal) {
    const direct = upgrade(text, { from: range.from, package: range.package });
    assert.deepEqual(answer.entries, direct.entries);
  }
  return result;
}

/** With no version, and then on the newest release and on one in the middle. */
function checkRanges(text) {
  const whole = check(text, { from: "", to: "" });
  const name = whole.packages.at(-1);
  const { versions } = name === undefined ? whole : check(text, { from: "", to: "", package: name });
  for (const from of new Set([versions.at(-1), versions[versions.length >> 1]])) {
    if (from) check(text, { from, to: "", package: name });
  }
}

test("a generated changelog has one answer", () => checkRanges(longChangelog(200)[0]));

test("each changelog of the corpus has one answer", { skip: !existsSync(CORPUS) && `no ${CORPUS}` }, () => {
  const files = readdirSync(CORPUS, { recursive: true, withFileTypes: true }).filter(
    (file) => file.isFile() && file.parentPath !== CORPUS,
  );
  assert.ok(files.length > 50);
  const failures = files.flatMap(({ parentPath, name }) => {
    try {
      checkRanges(readFileSync(`${parentPath}/${name}`, "utf8"));
      return [];
    } catch (error) {
      return [`${name}: ${error.message.slice(0, 200)}`];
    }
  });
  assert.equal(failures.join("\n"), "");
});
