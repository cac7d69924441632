import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";

import { classify, parse, toMarkdown, upgrade } from "changelens";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const CLI = resolve(manifest.bin.changelens);
const CHANGELOG = `## 1.2.0 - 2024-03-14
### Removed
- Removed the \`--knob\` flag (#9)
### Fixed
- Oil the dial (#8, @user-a)
## 1.1.0
### Added
- A dial
## 1.0.0
### Added
- A knob
`;
const cwd = mkdtempSync(join(tmpdir(), "changelens-cli-"));
after(() => rmSync(cwd, { recursive: true }));
for (const [name, content] of Object.entries({
  "CHANGELOG.md": CHANGELOG,
  "loose.md": "- Polish the cog\n",
  "a.yaml": "args: [--quiet]",
  "b.yaml": "args: [--knob=3]",
  "empty.md": "",
  "logo.png": Buffer.from([0x89, 0x50, 0, 0]),
  "long.md": `## 1.0.0\n${"- Add one more dial\n".repeat(20_000)}`,
})) {
  writeFileSync(join(cwd, name), content);
}

/** `args` is a list, or a line to split at its spaces. */
function run(args, { input = "", env = {} } = {}) {
  const list = Array.isArray(args) ? args : args.split(" ");
  return spawnSync(process.execPath, [CLI, ...list], { cwd, input, env, encoding: "utf8" });
}

test("is a small executable with help and a version", () => {
  assert.match(readFileSync(CLI, "utf8"), /^#!\/usr\/bin\/env node\n/);
  assert.ok(statSync(CLI).size < 60_000);
  assert.equal(run("--version").stdout, `${manifest.version}\n`);
  assert.match(run("upgrade --help").stdout, /Examples\n {2}changelens upgrade/);
});

test("upgrade puts what touches any of the --uses files first", () => {
  const { stdout, stderr, status } = run("upgrade CHANGELOG.md --uses a.yaml b.yaml --from 1.1");
  assert.deepEqual([status, stderr], [0, ""]);
  assert.equal(
    stdout,
    `Upgrading from 1.1.0 to 1.2.0
2 changes in 1 release: 1 touching your files, 1 other.

Touches your files (1)
  • Removed the --knob flag
    you use --knob · likely breaking · removal · 1.2.0 · #9

Other changes (1)
  • Oil the dial
    fix · 1.2.0 · #8

Flags, APIs and other names, judging by the wording (1)
  --knob  removed in 1.2.0 (you use it)
`,
  );
});

test("JSON and Markdown are the package's, from a file or standard input", () => {
  const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
  const result = upgrade(CHANGELOG, { from: "1.0" });
  assert.equal(run("upgrade --from 1.0 --json", { input: CHANGELOG }).stdout, json(result));
  assert.equal(
    run("upgrade CHANGELOG.md --from 1.0 --markdown --max-length 300").stdout,
    toMarkdown(result, { maxLength: 300 }),
  );
  assert.equal(run("parse CHANGELOG.md --json").stdout, json(parse(CHANGELOG)));
  assert.equal(run("classify loose.md --json").stdout, json(classify("- Polish the cog\n")));
});

test("VERSION=FILE names a file that has no heading", () => {
  const { entries } = JSON.parse(run("upgrade CHANGELOG.md v1.3.0=loose.md --from 1.2 --json").stdout);
  assert.deepEqual(
    entries.map(({ text, version }) => [text, version]),
    [["Polish the cog", "1.3.0"]],
  );
});

test("parse lists the entries that pass the filters", () => {
  const { stdout } = run("parse CHANGELOG.md --kind feature,fix --words dial");
  assert.equal(
    stdout,
    "1.2.0 (2024-03-14)\n  • Oil the dial\n    fix · #8\n\n1.1.0\n  • A dial\n    feature\n",
  );
  assert.equal(
    run("parse CHANGELOG.md --author user-a --markdown --repository acme/widget").stdout,
    "## 1.2.0 (2024-03-14)\n\n- Oil the dial — fix · [#8](https://github.com/acme/widget/pull/8)\n",
  );
  assert.match(run("parse", { input: "## 1.0.0\r\n- A\r\n\r\n```\r\nx" }).stderr, /standard input:4: /);
});

test("notes and classify take their operands", () => {
  assert.equal(run("notes CHANGELOG.md v1.1.0").stdout, "### Added\n- A dial\n");
  assert.equal(run("notes v1.0.0", { input: CHANGELOG }).stdout, "### Added\n- A knob\n");
  assert.match(run("notes CHANGELOG.md").stdout, /^### Removed/);
  assert.match(
    run(["classify", "fix!: stop at zero"]).stdout,
    /^Kind: +fix \(declared.*\nBreaking: declared/,
  );
});

test("--fail-on sets the status, and does not pass a range that it cannot vouch for", () => {
  for (const [args, status] of [
    ["upgrade CHANGELOG.md --from 1.0 --fail-on breaking", 1],
    ["upgrade CHANGELOG.md --from 1.0 --to 1.1 --fail-on breaking", 0],
    ["upgrade CHANGELOG.md --fail-on security,touches --uses a.yaml", 0],
    ["upgrade CHANGELOG.md --fail-on touches --uses b.yaml", 1],
    ["upgrade CHANGELOG.md 1.5.0=loose.md --from 1.2 --fail-on breaking", 5],
    ["upgrade CHANGELOG.md 1.5.0=loose.md --from 1.2", 0],
    ["parse CHANGELOG.md --fail-on breaking", 1],
  ]) {
    assert.equal(run(args).status, status, args);
  }
});

test("a mistake gets one line and a status of its own", () => {
  for (const [args, status, cause] of [
    ["parse absent.md", 3, /absent\.md: no such file/],
    ["parse logo.png", 3, /logo\.png: a binary file/],
    ["parse .", 3, /a directory/],
    ["upgrade empty.md", 3, /empty\.md: empty/],
    ["notes CHANGELOG.md 1.1.5", 4, /no 1\.1\.5 \(nearest: 1\.1\.0 and 1\.2\.0\)/],
    ["upgrade CHANGELOG.md --to 1.3", 4, /no 1\.3 \(nearest: 1\.2\.0\)/],
    ["upgrade CHANGELOG.md --from 1.2 --to 1.0", 2, /--from: 1\.2\.0 is after 1\.0\.0/],
    ["upgrade --uses a.yaml CHANGELOG.md", 2, /name it before --uses/],
    ["upgrade CHANGELOG.md --fail-on touches", 2, /needs upgrade --uses/],
    ["upgrade CHANGELOG.md --form 1.0", 2, /Unknown option '--form'/],
    ["parse CHANGELOG.md --from 1.0", 2, /parse takes no --from/],
    ["parse empty.md --json --markdown", 2, /choose one/],
    ["parse CHANGELOG.md --kind bug", 2, /"bug" is not one of/],
    ["CHANGELOG.md", 2, /unknown command/],
  ]) {
    const { stderr, status: actual } = run(args);
    assert.equal(actual, status, args);
    assert.match(stderr, /^changelens: .*\n$/);
    assert.match(stderr, cause);
  }
});

test("colour yields to NO_COLOR, and a note cannot control the terminal", () => {
  const ESCAPE = "\u001b";
  assert.ok(run("upgrade CHANGELOG.md", { env: { FORCE_COLOR: "1" } }).stdout.includes(`${ESCAPE}[1m`));
  assert.ok(
    !run("upgrade CHANGELOG.md", { env: { FORCE_COLOR: "1", NO_COLOR: "1" } }).stdout.includes(ESCAPE),
  );
  const controls = [ESCAPE, "\u0007", "\u009b", "\u202e"];
  const input = `## 1.0.0\n- Fix the ${controls.join("[2J")} dial`;
  for (const args of ["parse", "parse --json", "upgrade", "upgrade --markdown", "notes"]) {
    const { stdout } = run(args, { input });
    assert.ok(stdout.includes("dial") && !controls.some((control) => stdout.includes(control)), args);
  }
});

test("a closed pipe is not an error", async () => {
  const child = spawn(process.execPath, [CLI, "parse", "long.md", "--json"], { cwd });
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += chunk));
  child.stdout.once("data", () => child.stdout.destroy());
  const [status] = await once(child, "close");
  assert.deepEqual([status, stderr], [0, ""]);
});
