/** What scripts written for version 0.1 rely on. Every test here passes with that release too: only add to it. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { CHANGELOG, project } from "./harness.mjs";

const { run, json, refuses } = project({
  "CHANGELOG.md": CHANGELOG,
  "loose.md": "- Polish the cog\n",
  "labels.md": `## 1.0.0
### Fixed
- **pump:** Stop the drip ([#1](https://example.com/pull/1), [@user-a](https://example.com/user-a)) [SIG Node]
### Security
- Seal the valve against CVE-2024-12345
### Removed
- **BREAKING:** The second lever
`,
  "packages.md": "## pump@2.0.0\n- Add a hose\n## valve@2.0.0\n- Add a seal\n## pump@1.0.0\n- Start\n",
  "a.yaml": "args: [--quiet]",
  "b.yaml": "args: [--knob=3]",
  "empty.md": "",
  "logo.png": Buffer.from([0x89, 0x50, 0, 0]),
});
const texts = ({ entries }) => entries.map(({ text }) => text);

test("help and the version, by every spelling", async () => {
  for (const args of [[], "help", "-h", "--help", "upgrade --help"]) {
    const { stdout, status } = await run(args);
    assert.deepEqual([status, stdout.includes("changelens upgrade")], [0, true], String(args));
  }
  for (const args of ["-v", "--version"]) assert.match((await run(args)).stdout, /^\d+\.\d+\.\d+\S*\n$/);
});

test("upgrade's range, package and repository, with options before or after the command", async () => {
  const { from, to, versions } = await json("--json --from=1.0 upgrade CHANGELOG.md --to 1.1");
  assert.deepEqual([from, to, versions], ["1.0.0", "1.1.0", ["1.1.0"]]);
  assert.deepEqual(texts(await json("upgrade packages.md --package pump --from 1.0.0 --json")), [
    "Add a hose",
  ]);
  const { entries } = await json("upgrade - --from 1.1 --repository acme/widget --json", {
    input: CHANGELOG,
  });
  assert.equal(entries[0].refs[0].url, "https://github.com/acme/widget/pull/9");
});

test("--uses takes several files, and may be repeated", async () => {
  for (const uses of ["--uses a.yaml b.yaml", "--uses b.yaml --uses a.yaml"]) {
    const [first] = (await json(`upgrade CHANGELOG.md ${uses} --from 1.1 --json`)).entries;
    assert.deepEqual([first.touches, first.urgency], [["--knob"], "touches"]);
  }
  const piped = await json("upgrade CHANGELOG.md --uses - --json", { input: "widget --knob=3" });
  assert.deepEqual(piped.entries[0].touches, ["--knob"]);
});

test("VERSION=FILE names a file that has no heading", async () => {
  const { entries } = await json("upgrade CHANGELOG.md v1.3.0=loose.md --from 1.2 --json");
  assert.deepEqual(
    entries.map(({ text, version }) => [text, version]),
    [["Polish the cog", "1.3.0"]],
  );
});

test("each filter, for upgrade and parse", async () => {
  for (const [filter, expected] of [
    ["--kind fix", /^[^|]*drip$/],
    ["--kind docs,fix --kind chore", /^[^|]*drip$/],
    ["--breaking", /^[^|]*lever$/],
    ["--security", /^Seal[^|]*$/],
    ["--sig node", /^[^|]*drip$/],
    ["--scope pump", /^[^|]*drip$/],
    ["--author user-a", /^[^|]*drip$/],
    ["--words valve", /^Seal[^|]*$/],
  ]) {
    assert.match(texts(await json(`upgrade labels.md ${filter} --json`)).join("|"), expected);
    assert.match(
      (await json(`parse labels.md ${filter} --json`)).releases.flatMap(texts).join("|"),
      expected,
    );
  }
});

test("notes and classify take their operands, and every command takes each format", async () => {
  assert.equal((await run("notes CHANGELOG.md v1.1.0")).stdout, "### Added\n- A dial\n");
  assert.equal((await run("notes v1.0.0 --markdown", { input: CHANGELOG })).stdout, "### Added\n- A knob\n");
  assert.match((await json("notes CHANGELOG.md --json")).notes, /^### Removed/);
  assert.match(
    (await run(["classify", "fix!: stop at zero"])).stdout,
    /^Kind: +fix \(declared.*\nBreaking: declared/,
  );
  assert.equal((await json("classify --json", { input: "feat: add a dial" })).kind, "feature");
  assert.match((await run("classify loose.md --markdown")).stdout, /^- \*\*Kind:\*\* /);
  assert.match((await run("parse CHANGELOG.md --markdown")).stdout, /^## 1\.2\.0/);
  const { stdout } = await run("upgrade CHANGELOG.md --markdown --max-length 400");
  assert.ok(stdout.startsWith("## ") && stdout.length <= 400);
});

test("--fail-on sets the status, and does not pass a range that it cannot vouch for", async () => {
  for (const [args, status] of [
    ["upgrade CHANGELOG.md --from 1.0 --fail-on breaking", 1],
    ["upgrade CHANGELOG.md --from 1.0 --to 1.1 --fail-on breaking", 0],
    ["upgrade CHANGELOG.md --from 1.0 --kind fix --fail-on breaking", 0],
    ["upgrade CHANGELOG.md --fail-on security,touches --uses a.yaml", 0],
    ["upgrade CHANGELOG.md --fail-on touches --uses b.yaml", 1],
    ["upgrade CHANGELOG.md --fail-on security --uses empty.md", 0],
    ["upgrade CHANGELOG.md 1.5.0=loose.md --from 1.2 --fail-on breaking", 5],
    ["upgrade CHANGELOG.md 1.5.0=loose.md --from 1.2", 0],
    ["upgrade CHANGELOG.md --to 1.3 --fail-on breaking", 1],
    ["upgrade CHANGELOG.md --to 1.3 --fail-on security", 4],
    ["upgrade CHANGELOG.md --from 1.2 --fail-on breaking", 0],
    ["parse CHANGELOG.md --fail-on breaking", 1],
    ["parse labels.md --fail-on security", 1],
    ["parse CHANGELOG.md --words absent", 0],
    [["classify", "fix!: stop at zero", "--fail-on", "breaking"], 1],
  ]) {
    assert.equal((await run(args)).status, status, String(args));
  }
});

test("a mistake gets one line and a status of its own", () =>
  refuses([
    ["parse absent.md", 3, /absent\.md: no such file/],
    ["parse logo.png", 3, /logo\.png: a binary file/],
    ["parse .", 3, /a directory/],
    ["upgrade empty.md", 3, /empty\.md: empty/],
    ["upgrade CHANGELOG.md --uses absent.yaml", 3, /absent\.yaml: no such file/],
    ["notes CHANGELOG.md 1.1.5", 4, /no 1\.1\.5 \(nearest: 1\.1\.0 and 1\.2\.0\)/],
    ["upgrade CHANGELOG.md --to 1.3", 4, /no 1\.3 \(nearest: 1\.2\.0\)/],
    ["upgrade CHANGELOG.md --from 1.2 --to 1.0", 2, /--from: 1\.2\.0 is after 1\.0\.0/],
    ["upgrade --uses a.yaml CHANGELOG.md", 2, /name it before --uses/],
    ["upgrade CHANGELOG.md --fail-on touches", 2, /needs upgrade --uses/],
    ["upgrade CHANGELOG.md --fail-on typos", 2, /not "typos"/],
    ["upgrade CHANGELOG.md --max-length 9", 2, /goes with --markdown/],
    ["upgrade CHANGELOG.md --form 1.0", 2, /Unknown option '--form'/],
    ["parse CHANGELOG.md --from 1.0", 2, /parse takes no --from/],
    ["parse empty.md --json --markdown", 2, /choose one/],
    ["parse CHANGELOG.md --kind bug", 2, /"bug" is not one of/],
    ["CHANGELOG.md", 2, /unknown command/],
  ]));
