import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";

const FAULTY = "## 1.1.0 - 2024-02-30\n- Oil\n\n## 1.0.1\n- BREAKING: no knob\n\n## 1.0.0\n- Start\n";

function inFolder(t, text) {
  const cwd = mkdtempSync(join(tmpdir(), "changelens-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  const write = (content) => writeFileSync(join(cwd, "CHANGELOG.md"), content);
  write(text);
  const run = (command, ...args) =>
    spawnSync(process.execPath, [resolve("pkg/dist/cli.js"), command, "CHANGELOG.md", ...args], {
      cwd,
      encoding: "utf8",
      env: {},
    });
  return { run, write };
}

test("check names each problem's line, and fails on errors", (t) => {
  for (const text of [FAULTY, `\ufeff${FAULTY.replaceAll("\n", "\r\n")}`]) {
    const { stdout, stderr, status } = inFolder(t, text).run("check");
    const [date, breaking, end] = stdout.split("\n");
    assert.match(date, /^CHANGELOG.md:1: error: .*\[invalid-date\]$/);
    assert.match(breaking, /^CHANGELOG.md:5: warning: 1.0.1 is a patch release/);
    assert.deepEqual([end, stderr, status], ["", "changelens: 1 error, 1 warning.\n", 1]);
  }
});

test("check passes on warnings alone", (t) => {
  const { stdout, status } = inFolder(t, FAULTY.replace("02-30", "02-28")).run("check");
  assert.deepEqual([stdout.match(/warning|error/g), status], [["warning"], 0]);
});

test("check writes the formats for CI", (t) => {
  const { run } = inFolder(t, FAULTY);
  assert.match(run("check", "--format", "github").stdout, /^::error file=CHANGELOG.md,line=1,/);
  const { results } = JSON.parse(run("check", "--format", "sarif").stdout).runs[0];
  assert.deepEqual(
    results.map(({ ruleId, level }) => `${level} ${ruleId}`),
    ["error invalid-date", "warning breaking-in-compatible-release"],
  );
  assert.deepEqual(
    JSON.parse(run("check", "--json").stdout).findings.map(({ line }) => line),
    [1, 5],
  );
});

test("a baseline accepts old problems wherever they move, and no new one", (t) => {
  const { run, write } = inFolder(t, FAULTY);
  assert.equal(run("check", "--baseline", "accepted.json", "--update-baseline").status, 0);
  write(`## 1.2.0\n- More oil\n\n${FAULTY}`);
  assert.equal(run("check", "--baseline", "accepted.json").status, 0);
  write(`## 1.2.0\n\n${FAULTY}`);
  const { stdout, status } = run("check", "--baseline", "accepted.json");
  assert.deepEqual(
    [stdout, status],
    ["CHANGELOG.md:1: error: Nothing is listed under 1.2.0. [empty-release]\n", 1],
  );
});

test("our own changelog has no problem", () => {
  const { stdout, status } = spawnSync(process.execPath, ["pkg/dist/cli.js", "check", "CHANGELOG.md"], {
    encoding: "utf8",
  });
  assert.deepEqual([stdout, status], ["", 0]);
});

test("next prints the version alone, and its reason apart", (t) => {
  const { run, write } = inFolder(t, "## Unreleased\n- Oil\n- BREAKING: no knob\n\n## 0.3.1\n- Start\n");
  const { stdout, stderr, status } = run("next");
  assert.deepEqual([stdout, status], ["0.4.0\n", 0]);
  assert.match(stderr, /breaks something; before 1\.0.*\n.*CHANGELOG.md:3: BREAKING: no knob\n$/);
  assert.equal(JSON.parse(run("next", "--json").stdout).bump, "minor");

  write("## Unreleased\n\n## 0.3.1\n- Start\n");
  const nothing = run("next");
  assert.deepEqual([nothing.stdout, nothing.status], ["", 3]);
  assert.match(nothing.stderr, /no unreleased notes/);
});
