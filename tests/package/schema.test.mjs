import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";

import Ajv from "ajv";
import { classify, parse, upgrade } from "changelens";

const CORPUS = "../shared/corpus";
const SAMPLE = readFileSync(new URL("every-field.txt", import.meta.url), "utf8");

const ajv = new Ajv({ strict: true, allowUnionTypes: true });
ajv.addSchema(createRequire(import.meta.url)("changelens/schema.json"), "schema.json");

/** Why `result` does not match the definition, or the root where none is named; null if it does. */
function mismatch(result, definition) {
  const schema = definition ? `schema.json#/definitions/${definition}` : "schema.json";
  return ajv.validate(schema, result) ? null : ajv.errorsText();
}

function assertResultsMatch(text, name) {
  const changelog = parse(text);
  assert.equal(mismatch(changelog), null, name);
  assert.equal(mismatch(upgrade(text, { uses: "--old-port=80" }), "Upgrade"), null, name);
  for (const entry of changelog.releases.flatMap(({ entries }) => entries).slice(0, 50))
    assert.equal(mismatch(classify(entry.text), "ClassifyResult"), null, name);
}

test("the sample fills every list of a result, so that each definition is put to use", () => {
  const { releases, skipped, diagnostics } = parse(SAMPLE);
  const all = (items, field) => items.flatMap((item) => item[field] ?? []);
  const entries = all(releases, "entries");
  const lists = {
    skipped,
    diagnostics,
    ...Object.fromEntries(["dependencies", "downloads"].map((field) => [field, all(releases, field)])),
    ...Object.fromEntries(
      ["refs", "subjects", "advisory", "sigs"].map((field) => [field, all(entries, field)]),
    ),
  };
  assert.deepEqual(
    Object.keys(lists).filter((name) => lists[name].length === 0),
    [],
  );
});

test("results match the schema", () => {
  for (const text of [SAMPLE, "", "- A note with no release", "\ud800 func main() {"])
    assertResultsMatch(text);
});

test(
  "results on real changelogs match the schema",
  { skip: !existsSync(CORPUS) && `${CORPUS} is missing` },
  () => {
    const files = ["kubernetes", "projects"].flatMap((group) =>
      readdirSync(join(CORPUS, group)).map((file) => join(CORPUS, group, file)),
    );
    assert.notEqual(files.length, 0);
    for (const file of files) assertResultsMatch(readFileSync(file, "utf8"), file);
  },
);

test("the schema refuses a wrong value, a missing field and an unknown one", () => {
  const spoilt = (spoil) => {
    const changelog = parse(SAMPLE);
    spoil(changelog.releases.flatMap(({ entries }) => entries)[0]);
    return mismatch(changelog);
  };
  assert.match(
    spoilt((entry) => (entry.kind = "bugfix")),
    /kind must be equal to one of/,
  );
  assert.match(
    spoilt((entry) => delete entry.span),
    /required property 'span'/,
  );
  assert.match(
    spoilt((entry) => (entry.colour = "red")),
    /additional properties/,
  );
});
