import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";

import { classify, parse, toMarkdown, upgrade } from "changelens";

import { wrap } from "../../pkg/src/cli/formats/terminal.ts";
import { CHANGELOG, CLI, project } from "./harness.mjs";

const BUSY = `## 2.0.0
### Breaking changes
- Removed the \`--knob\` flag. See [the guide](https://example.com/guide).
- Cogs turn the other way. Write:

  \`\`\`yaml
  cogs:
    turn: left | right
  \`\`\`
### Security
- Seal the valve against CVE-2024-12345
### Added
${Array.from({ length: 30 }, (_, index) => `- Add dial number ${index}`).join("\n")}
## 1.0.0
- Start
`;
const { cwd, run } = project({
  "CHANGELOG.md": CHANGELOG,
  "busy.md": BUSY,
  "deploy/app.yaml": "name: app\nargs: [--knob=3]\n",
  "quiet/app.yaml": "args: [--quiet]\n",
  "long.md": `## 1.0.0\n${"- Add one more dial\n".repeat(20_000)}`,
});
const output = async (args, options) => (await run(args, options)).stdout;

test("the executable leaves the binary to the package", () => {
  const script = readFileSync(CLI, "utf8");
  assert.match(script, /^#!\/usr\/bin\/env node\n/);
  assert.match(script, /from "\.\/index\.js"/);
});

test("upgrade gives a verdict, the affected lines, other urgent notes, and counts of the rest", async () => {
  assert.equal(
    await output("upgrade busy.md --from 1.0 --dependency widget --uses deploy"),
    `Upgrading widget from 1.0.0 to 2.0.0
1 change affects your code, on 1 line.
33 changes in 1 release: 1 affecting your code, 2 declared breaking, 1 security.
Searched 1 file. Not checked: 1 breaking note that names nothing to search for.

Affects your code (1)
  • Removed the --knob flag. See the guide.
    declared breaking · removal (inferred) · 2.0.0
    deploy/app.yaml:2  args: [--knob=3]
    the guide: https://example.com/guide

Other declared breaking (1)
  • Cogs turn the other way. Write: … (2.0.0)

Security (1)
  • Seal the valve against CVE-2024-12345 (2.0.0)

Not shown: 30 other notes.
--all shows everything, and --breaking every breaking note.
`,
  );
});

test("a long note that is cut short still shows what it says of your code", async () => {
  const flags = Array.from({ length: 40 }, (_, index) => `  - \`--lever-${index}\`\n`).join("");
  const input = `## 2.0.0\n- Removed these flags:\n${flags}  - \`--knob\`, which jammed\n`;
  assert.match(await output("upgrade --uses deploy", { input }), /…\n {4}… --knob, which jammed\n/);
});

test("--all shows every note whole, with code on its own lines", async () => {
  const all = await output("upgrade busy.md --from 1.0 --all");
  assert.equal(all.match(/Add dial number/g).length, 30);
  assert.match(all, /\n {6}cogs:\n {8}turn: left \| right\n/);
});

test("finding nothing says what was not checked", async () => {
  for (const format of ["text", "markdown"]) {
    const report = await output(`upgrade busy.md --from 1.0 --uses quiet --format ${format}`);
    assert.match(report, /Nothing matched in your code, which does not make it safe/);
    assert.match(report, /Not checked: 1 breaking note that names nothing.*names built at run time/);
  }
});

test("a filter shortens the list, and leaves the verdict true", async () => {
  for (const format of ["text", "markdown"]) {
    const report = await output(`upgrade busy.md --from 1.0 --uses deploy --security --format ${format}`);
    assert.match(report, /1 change affects your code.*The filters leave 1 change\..*Seal the valve/s);
    assert.doesNotMatch(report, /--knob|missing/);
  }
});

test("Markdown has the same order, folds the rest, and names no local path", async () => {
  const [notes, code] = [join(cwd, "busy.md"), join(cwd, "deploy")];
  const elsewhere = project();
  const args = ["upgrade", notes, "--from", "1.0", "--uses", code, "--markdown"];
  const { stdout } = await elsewhere.run(args);
  assert.match(
    stdout,
    /### Affects your code.*`…\/app\.yaml:2`.*### Other declared.*### Security.*<details>/s,
  );
  assert.doesNotMatch(stdout, /project-/);
});

test("JSON and Markdown are the package's, from a file or standard input", async () => {
  const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
  const result = upgrade(CHANGELOG, { from: "1.0" });
  assert.equal(await output("upgrade --from 1.0 --format json", { input: CHANGELOG }), json(result));
  assert.equal(
    await output("upgrade CHANGELOG.md --from 1.0 --markdown --max-length 300"),
    toMarkdown(result, { maxLength: 300 }),
  );
  assert.equal(await output("parse CHANGELOG.md --json"), json(parse(CHANGELOG)));
  assert.equal(
    await output("classify --json", { input: "Polish the cog" }),
    json(classify("Polish the cog")),
  );
});

test("parse lists the entries that pass the filters, and warns with a line", async () => {
  assert.equal(
    await output("parse CHANGELOG.md --kind feature,fix --words dial"),
    "1.2.0 (2024-03-14)\n  • Oil the dial\n    fix · #8\n\n1.1.0\n  • A dial\n    feature\n",
  );
  assert.equal(
    await output("parse CHANGELOG.md --author user-a --markdown --repository acme/widget"),
    "## 1.2.0 (2024-03-14)\n\n- Oil the dial — fix · [#8](https://redirect.github.com/acme/widget/pull/8) · by user-a\n",
  );
  assert.match(
    (await run("parse", { input: "## 1.0.0\r\n- A\r\n\r\n```\r\nx" })).stderr,
    /standard input:4: /,
  );
});

const EVERY_OUTPUT = [
  "parse",
  "parse --json",
  "parse --markdown",
  "upgrade",
  "upgrade --markdown",
  "upgrade --format sarif",
  "notes",
];

test("colour yields to NO_COLOR, and a note cannot control the terminal", async () => {
  const ESCAPE = "\u001b";
  assert.ok((await output("upgrade CHANGELOG.md", { env: { FORCE_COLOR: "1" } })).includes(`${ESCAPE}[1m`));
  assert.ok(
    !(await output("upgrade CHANGELOG.md", { env: { FORCE_COLOR: "1", NO_COLOR: "1" } })).includes(ESCAPE),
  );
  const controls = [ESCAPE, "\u0007", "\u009b", "\u202e"];
  const input = `## 1.0.0\n- BREAKING: Fix the ${controls.join("[2J")} dial`;
  for (const args of [...EVERY_OUTPUT, "upgrade --format github"]) {
    const printed = await output(args, { input });
    assert.ok(printed.includes("dial") && !controls.some((control) => printed.includes(control)), args);
  }
});

test("a note cannot command a CI runner", async () => {
  const commands = "::warning::one\n  ##[warning]two\n  see ##vso[task.logissue]three";
  const input = `## 1.0.0\n${commands}\n\n- BREAKING: Logs\n\n  ${commands}\n\n  \`\`\`\n  ${commands}\n  \`\`\`\n`;
  for (const args of EVERY_OUTPUT) {
    const printed = await output(args, { input });
    assert.match(printed, /warning::one.*two.*three/s, args);
    assert.doesNotMatch(printed, /^\s*::|##(vso)?\[/m, args);
  }
  assert.deepEqual(JSON.parse(await output("parse --json", { input })), parse(input));
  assert.equal(wrap("  ", [["first ::warning::one"]], 10), "  first\n  \\::warning::one\n");
});

test("--max-length holds although commands are defused", async () => {
  const input = `## 1.0.0\n- BREAKING: Logs\n\n  \`\`\`\n${"  ::one::\n".repeat(60)}  \`\`\`\n`;
  const { length } = toMarkdown(upgrade(input));
  const printed = await output(`upgrade --markdown --max-length ${length}`, { input });
  assert.ok(printed.includes("Logs") && printed.length <= length);
});

test("a closed pipe is not an error", async () => {
  const child = spawn(process.execPath, [CLI, "parse", "long.md", "--json"], { cwd });
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  assert.deepEqual([status, stderr], [0, ""]);
});

test(
  "a failed write has a status of its own",
  { skip: !existsSync("/dev/full") && "needs /dev/full" },
  () => {
    const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
    const { status, stderr } = spawnSync(process.execPath, [CLI, "parse", "CHANGELOG.md"], { cwd, stdio });
    assert.deepEqual(
      [status, String(stderr)],
      [6, "changelens: could not write the output: no space left on the device\n"],
    );
  },
);
