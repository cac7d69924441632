// What was written against 0.1.0 keeps working. The crate's side is in tests/released_api.rs.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { ChangelensError, filter, parse, toMarkdown, upgrade } from "changelens";

const CHANGELOG = "## 2.0.0\n- BREAKING: Remove the `--knob` flag (#9)\n- Fix a crash\n## 1.0.0\n- Start";
const NEWER_FIELDS = [
  "links",
  "codeLines",
  "breakingConfidence",
  "copies",
  "places",
  "packages",
  "requirements",
  "checked",
];

test("its types are still met", () => {
  const flags = [
    "--noEmit",
    "--strict",
    "--exactOptionalPropertyTypes",
    "--module",
    "nodenext",
    "--lib",
    "es2022,dom",
    "--types",
    "node",
    "--skipLibCheck",
  ];
  const args = ["node_modules/typescript/bin/tsc", ...flags, "tests/released/program.mts"];
  const { stdout, status } = spawnSync(process.execPath, args, { encoding: "utf8" });
  assert.deepEqual([stdout, status], ["", 0]);
});

test("uses as a string still gives touches", () => {
  const { entries, subjects } = upgrade(CHANGELOG, { from: "1.0.0", uses: "widget --knob=3" });
  assert.deepEqual([entries[0].touches, entries[0].urgency, subjects[0].used], [["--knob"], "touches", true]);
});

test("a result that it stored can be filtered and written", () => {
  const result = upgrade(CHANGELOG, { from: "1.0.0", uses: "widget --knob=3" });
  const stored = JSON.parse(
    JSON.stringify(result, (key, value) => (NEWER_FIELDS.includes(key) ? undefined : value)),
  );
  const entries = filter(stored.entries, { breaking: true, words: "knob" });
  assert.equal(entries.length, 1);
  assert.match(toMarkdown({ ...stored, entries }), /Remove the .*--knob/);
});

test("errors keep their classes, and have codes", () => {
  for (const [call, Class, code] of [
    [() => parse(1), TypeError, "invalid-argument"],
    [() => parse("", { colour: "red" }), TypeError, "invalid-argument"],
    [() => parse("a".repeat((32 << 20) + 1)), RangeError, "too-large"],
    [() => upgrade(CHANGELOG, { from: "2.0.0", to: "1.0.0" }), Error, "invalid-option"],
    [() => toMarkdown(upgrade(CHANGELOG), { maxLength: -1 }), RangeError, "invalid-option"],
  ]) {
    assert.throws(
      call,
      (error) => error instanceof Class && error instanceof ChangelensError && error.code === code,
    );
  }
  assert.equal(new Error("other") instanceof ChangelensError, false);
});
