import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { CHANGELOG, project } from "./harness.mjs";

const KNOB = "args: [--knob=3]\n";
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const paths = ({ entries }) => entries.flatMap(({ places }) => places.map(({ path }) => path)).sort();

test("a changelog reads the same however Windows saved it", async () => {
  const notes = `${CHANGELOG}- Café mode\n`;
  const windows = notes.replaceAll("\n", "\r\n");
  const saved = { "bom.md": `\ufeff${windows}`, "le.md": utf16(windows), "be.md": utf16(notes).swap16() };
  const { run } = project(saved);
  const expected = await run("parse", { input: notes });
  assert.match(expected.stdout, /Café mode/);
  for (const name of Object.keys(saved)) assert.deepEqual(await run(`parse ${name}`), expected, name);
});

test("what is no changelog is refused with its cause", () => {
  const half = `## 1.0.0\n${" ".repeat(17 << 20)}`;
  return project({
    "latin.md": Buffer.from("## 1.0.0\n- Café mode\n", "latin1"),
    "notes.gz": gzipSync(CHANGELOG),
    "bare.md": Buffer.from(CHANGELOG, "utf16le"),
    "package-lock.json": '{ "lockfileVersion": 3 }',
    "data.json": '{\n  "size": 3\n}\n',
    copy: '{\n  "lockfileVersion": 3,\n  "packages": {}\n}\n',
    "hollow.md": "## 2.0.0\n\n## 1.0.0\n- Start\n",
    "one.md": half,
    "two.md": half,
  }).refuses([
    ["parse latin.md", 3, /latin\.md: line 2 is not valid UTF-8/],
    ["parse notes.gz", 3, /notes\.gz: compressed with gzip; unpack it first\n/],
    ["parse bare.md", 3, /UTF-16 without a byte order mark/],
    ["upgrade package-lock.json", 3, /a lockfile, not a changelog/],
    ["upgrade copy", 3, /a lockfile, not a changelog/],
    ["upgrade data.json", 3, /data\.json: no release notes found/],
    ["notes hollow.md 2.0.0", 3, /hollow\.md: 2\.0\.0 has no notes/],
    [
      "upgrade one.md two.md",
      3,
      /one\.md \(17\.1 MiB\), two\.md \(17\.1 MiB\) are 34\.1 MiB together.*32 MiB/,
    ],
    ["upgrade CHANGES-*.md", 3, /CHANGES-\*\.md: no file matches/],
  ]);
});

test("patterns work where no shell expands them", async () => {
  const { json } = project({
    "CHANGELOG-1.md": CHANGELOG,
    "CHANGELOG-2.md": "## 2.0.0\n- Add a lever\n",
    "manifests/a.yaml": KNOB,
    "manifests/[b].yaml": KNOB,
    "manifests/c.txt": KNOB,
  });
  const result = await json("upgrade CHANGELOG-*.md --from 1.1 --uses manifests/*.yaml --json");
  assert.deepEqual(result.versions, ["1.2.0", "2.0.0"]);
  assert.deepEqual(paths(result), ["manifests/[b].yaml", "manifests/a.yaml"]);
  assert.deepEqual(paths(await json("upgrade CHANGELOG-1.md --uses manifests/[b].yaml --json")), [
    "manifests/[b].yaml",
  ]);
});

test("--uses reads a directory's own code, and says what it skipped", async () => {
  const { cwd, run, json, refuses } = project({
    ".git/info/exclude": "private.yaml\n",
    ".gitignore": "build/\n*.local.yaml\n",
    "notes.md": CHANGELOG,
    "HISTORY.md": KNOB,
    "yarn.lock": KNOB,
    "blob.dat": `\0${KNOB}`,
    "private.yaml": KNOB,
    "build/out.yaml": KNOB,
    "node_modules/other/run.yaml": KNOB,
    "env/pyvenv.cfg": KNOB,
    "pictures/logo.png": KNOB,
    "deploy/.gitignore": "!kept.local.yaml\n",
    "deploy/kept.local.yaml": KNOB,
    "deploy/mine.local.yaml": KNOB,
    "deploy/wide.yaml": utf16(KNOB),
    "deploy/latin.yaml": Buffer.from(`# Café\n${KNOB}`, "latin1"),
  });
  symlinkSync(cwd, join(cwd, "loop"), "junction");
  const expected = ["deploy/kept.local.yaml", "deploy/latin.yaml", "deploy/wide.yaml"];
  assert.deepEqual(paths(await json("upgrade notes.md --uses . --json")), expected);
  assert.deepEqual(paths(await json("upgrade notes.md --uses deploy deploy/wide.yaml --json")), expected);
  assert.deepEqual(paths(await json("upgrade notes.md --uses build --json")), ["build/out.yaml"]);
  assert.match(
    (await run("upgrade notes.md --uses .")).stdout,
    /Searched 5 files.* Skipped 1 lockfile, 2 changelogs, 2 binary files, 1 link to a folder or to nothing \(loop\)\./,
  );
  await refuses([["upgrade notes.md --uses pictures", 3, /no file to search\. Skipped 1 binary file/]]);
});

test("empty code is no pass", async () => {
  const { run } = project({ "notes.md": CHANGELOG });
  const { status, stdout } = await run("upgrade notes.md --fail-on affected --uses -");
  assert.equal(status, 5);
  assert.match(stdout, /The files of --uses are empty/);
});
