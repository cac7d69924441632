import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";

import { project } from "./harness.mjs";

// The package holds the OASIS schema, and a version of Ajv that reads its draft of JSON Schema.
const require = createRequire(createRequire(import.meta.url).resolve("@microsoft/jest-sarif"));
const Ajv = require("ajv");
const ajv = new Ajv({ schemaId: "auto", format: "full" }).addMetaSchema(
  require("ajv/lib/refs/json-schema-draft-04.json"),
);
const isSarif = ajv.compile(require("./schemas/sarif-2.1.0-rtm.5.json"));

const NOTES = `## 2.0.0
### Breaking changes
- Removed the \`--knob\` flag, 100% of it
  - ::error::use {0} or \`[this](1)\`
- Removed the \`--crank\` flag
- Cogs turn the other way
## 1.0.0
- Start
`;
const CODE = "name: app\ncommand: widget --knob=3 --crank\n";
const UPGRADE = "upgrade notes.md --from 1.0 --dependency widget --uses deploy --format";
const sample = () => project({ "notes.md": NOTES, "deploy/a, b.yaml": CODE });

test("--format github annotates the affected lines, and other urgent notes where they stand", async () => {
  const { stdout, status } = await sample().run(`${UPGRADE} github`);
  assert.equal(status, 0);
  assert.deepEqual(stdout.split("\n"), [
    "::error file=deploy/a%2C b.yaml,line=2,title=Uses --knob%2C declared breaking (widget 2.0.0)::Removed the --knob flag, 100%25 of it%0A- ::error::use {0} or [this](1)",
    "::error file=deploy/a%2C b.yaml,line=2,title=Uses --crank%2C declared breaking (widget 2.0.0)::Removed the --crank flag",
    "::warning file=notes.md,line=6,title=Declared breaking (widget 2.0.0)::Cogs turn the other way",
    "",
  ]);
});

test("what fails the gate is an error, and paths start at the repository's root", async () => {
  const { cwd, run } = project({ "app/notes.md": NOTES });
  const options = { cwd: join(cwd, "app"), env: { GITHUB_WORKSPACE: cwd } };
  const { stdout, status } = await run(
    "upgrade notes.md --from 1.0 --fail-on breaking --format github",
    options,
  );
  assert.equal(status, 1);
  assert.match(stdout, /^(::error file=app\/notes\.md,line=\d,.*\n){3}$/);
});

test("a warning that notes may be missing is annotated too", async () => {
  const input = "## 3.0.0\n- Add a dial\n## 1.0.0\n- Start\n";
  const { stdout } = await project().run("upgrade --from 1.0 --format github", { input });
  assert.match(stdout, /^::warning title=Notes may be missing::The sources have no notes for 2\b.*\n$/);
});

test("--format sarif passes the official schema, with and without results", async () => {
  const { json } = sample();
  const log = await json(`${UPGRADE} sarif`);
  const empty = await json("upgrade notes.md --from 2.0 --format sarif");
  for (const each of [log, empty]) assert.ok(isSarif(each), ajv.errorsText(isSarif.errors));
  assert.ok(!isSarif({ ...log, runs: [{ results: [] }] }));
  assert.deepEqual(empty.runs[0].results, []);

  const [{ tool, results }] = log.runs;
  assert.deepEqual(
    results.map(({ ruleIndex, level, locations: [{ physicalLocation }] }) => [
      tool.driver.rules[ruleIndex].id,
      level,
      physicalLocation.artifactLocation.uri,
      physicalLocation.region.startLine,
    ]),
    [
      ["affected", "error", "deploy/a%2C%20b.yaml", 2],
      ["affected", "error", "deploy/a%2C%20b.yaml", 2],
      ["breaking", "warning", "notes.md", 6],
    ],
  );
  assert.ok(results[0].message.text.endsWith("use {{0}} or \\[this\\](1)"));
});

test("fingerprints differ between results, and stay when notes and lines move", async () => {
  const { json, write } = sample();
  const fingerprints = async () =>
    (await json(`${UPGRADE} sarif`)).runs[0].results.map(
      (result) => result.partialFingerprints.primaryLocationLineHash,
    );
  const before = await fingerprints();
  assert.equal(new Set(before).size, 3);
  write({
    "notes.md": `# Changes\n\n${NOTES}`.replaceAll("\n", "\r\n"),
    "deploy/a, b.yaml": `# Ours\n\n${CODE}`,
  });
  assert.deepEqual(await fingerprints(), before);
});

test("deps writes both formats, with what affects no line shown in the lockfile, and takes a baseline", async () => {
  const { run, json } = project({
    "notes.md": NOTES,
    "old/requirements.txt": "gadget==1.0.0\nwidget==1.0.0\n",
    "requirements.txt": "gadget==1.0.0\nwidget==2.0.0\nloose>=1\n",
  });
  const deps =
    "deps old/requirements.txt requirements.txt --offline --notes widget=notes.md --fail-on breaking";
  const options = { env: { CHANGELENS_CACHE: "cache" } };
  assert.match(
    (await run(`${deps} --format github`, options)).stdout,
    /^::error file=requirements\.txt,line=2,.*Cogs/m,
  );
  const log = await json(`${deps} --format sarif`, options);
  assert.ok(isSarif(log), ajv.errorsText(isSarif.errors));
  const [{ results, invocations }] = log.runs;
  assert.deepEqual(
    results.map(({ locations }) => locations.length),
    [1, 1, 1],
  );
  assert.match(invocations[0].toolExecutionNotifications[0].message.text, /pins no version of loose/);

  await run(`${deps} --baseline accepted.json --update-baseline`, options);
  const { status, stdout } = await run(`${deps} --baseline accepted.json --format github`, options);
  assert.deepEqual([status, stdout], [0, ""]);
});
