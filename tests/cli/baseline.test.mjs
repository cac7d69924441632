import assert from "node:assert/strict";
import { test } from "node:test";

import { project } from "./harness.mjs";

const KNOB = "- Removed the `--knob` flag\n";
const COGS = "- Cogs turn the other way\n";
const CODE = "args: [--knob=3]\n";
const notes = (...items) => `## 3.0.0\n### Breaking changes\n${items.join("")}## 1.0.0\n- Start\n`;
const GATE =
  "upgrade notes.md --from 1.0 --dependency widget --uses deploy --fail-on breaking --baseline accepted.json";

/** As the first release with baselines wrote it. Every later release must still accept all of it. */
const VERSION_1 = {
  version: 1,
  accepted: [
    {
      package: "widget",
      rule: "version-gap",
      text: "The sources have no notes for 2. Unless the project skipped those numbers, changes are missing.",
      id: "c6ef7047f6b3186b",
    },
    {
      package: "widget",
      release: "3.0.0",
      rule: "breaking",
      text: "Cogs turn the other way",
      id: "8556fca8eeba7ea7",
    },
    {
      package: "widget",
      release: "3.0.0",
      rule: "affected",
      text: "Removed the --knob flag",
      files: ["deploy/a.yaml"],
      id: "a5a907d800afd9cc",
    },
  ],
};

function accepting(baseline = VERSION_1) {
  return project({
    "notes.md": notes(KNOB, COGS),
    "deploy/a.yaml": CODE,
    "accepted.json": JSON.stringify(baseline),
  });
}

test("--update-baseline writes the same readable file, whatever the order of the notes", async () => {
  const { run, read, write } = project({ "deploy/a.yaml": CODE });
  for (const text of [notes(KNOB, COGS), notes(COGS, KNOB)]) {
    write({ "notes.md": text });
    const { status, stdout, stderr } = await run(`${GATE} --update-baseline`);
    const sorts = "affected: 1, breaking: 1, missing notes: 1";
    assert.deepEqual([status, stderr], [0, `changelens: accepted.json now accepts 3 findings (${sorts}).\n`]);
    assert.match(stdout, /Cogs turn/);
    assert.equal(read("accepted.json"), `${JSON.stringify(VERSION_1, null, 2)}\n`);
  }
});

test("accepted notes pass, and are counted but not listed", async () => {
  const { run, json } = accepting();
  const { status, stdout } = await run(GATE);
  assert.equal(status, 0);
  assert.match(
    stdout,
    /1 change affects your code.*The baseline accepts 3 findings, of which 2 are notes.*Warning: /s,
  );
  assert.doesNotMatch(stdout, /Cogs turn/);
  assert.match((await run(`${GATE} --all`)).stdout, /Cogs turn/);
  assert.equal((await run(`${GATE} --format github`)).stdout, "");
  assert.equal((await json(`${GATE} --json`)).entries.length, 2);
});

test("it survives notes and lines that move, and being saved on Windows", async () => {
  const { run, write } = accepting();
  write({
    "notes.md": `# Changes\n\n${notes("* Cogs turn the\n  other way\n", KNOB)}`,
    "deploy/a.yaml": `name: app\n${CODE}`,
    "accepted.json": `\ufeff${JSON.stringify(VERSION_1, null, 4).replaceAll("\n", "\r\n")}`,
  });
  assert.equal((await run(GATE)).status, 0);
});

test("a new note, a newly affected file and a new warning each fail", async () => {
  for (const [files, status, shown] of [
    [{ "notes.md": notes(KNOB, COGS, "- Levers point down\n") }, 1, /Levers point down/],
    [{ "deploy/b.yaml": CODE }, 1, /deploy\/b\.yaml:1/],
    [{ "notes.md": `## 5.0.0\n### Added\n- A dial\n${notes(KNOB, COGS)}` }, 5, /no notes for .*4/],
  ]) {
    const { run, write } = accepting();
    write(files);
    const result = await run(GATE);
    assert.equal(result.status, status);
    assert.match(result.stdout, shown);
    assert.doesNotMatch(result.stdout, /Cogs turn/);
  }
});

test("a baseline or a report is not searched as code, under any name, but other JSON is", async () => {
  const { run, json, write } = accepting();
  const search = "upgrade notes.md --from 1.0 --uses .";
  write({
    "sorted.txt": `\ufeff${JSON.stringify({ accepted: VERSION_1.accepted, version: 1 }, null, "\t")}`,
    "log.sarif": (await run(`${search} --format sarif`)).stdout,
    "report.json": (await run(`${search} --json`)).stdout,
    "own.json": JSON.stringify({ version: 1, accepted: [{ id: "a", args: ["--knob"] }] }),
  });
  const { entries } = await json(`${search} --json`);
  assert.deepEqual(entries.flatMap(({ places }) => places.map(({ path }) => path)).sort(), [
    "deploy/a.yaml",
    "own.json",
  ]);
  assert.match((await run(search)).stdout, /Skipped 1 changelog, 4 changelens baselines or reports\./);
});

test("a file that is no baseline is refused, and never overwritten", async () => {
  const { refuses, read } = project({
    "notes.md": notes(KNOB),
    "newer.json": '{ "version": 2 }',
    "package.json": '{ "version": "1.0.0" }',
    "conflict.json": "<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> other\n",
  });
  await refuses([
    ["upgrade notes.md --update-baseline", 2, /needs --baseline FILE/],
    ["upgrade notes.md --baseline absent.json", 3, /no such file; --update-baseline writes it/],
    ["upgrade notes.md --baseline newer.json", 3, /version 2, which needs a newer changelens/],
    ["upgrade notes.md --baseline conflict.json", 3, /merge conflict/],
    ["upgrade notes.md --baseline package.json --update-baseline", 3, /not a baseline/],
    ["upgrade notes.md --baseline absent/new.json --update-baseline", 6, /could not write absent\/new\.json/],
  ]);
  assert.equal(read("package.json"), '{ "version": "1.0.0" }');
});
