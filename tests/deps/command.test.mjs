import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { project } from "../cli/harness.mjs";
import { lockfile } from "./fixtures.mjs";
import { github, serve } from "./services.mjs";
import { changelog, installed, npmLock, placesOf, REMOVAL } from "./world.mjs";

const GIT = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
const USE = 'import { spin } from "widget";\n';
const WIDGET = installed("widget", { version: "2.0.0" }, { "CHANGELOG.md": REMOVAL });

/**
 * A repository with `committed`, and then `changed`. Its PATH has git, and a stand-in for each of `programs`,
 * which prints the given text and logs its arguments.
 */
function repository(committed, changed, programs = {}) {
  const tools = project();
  symlinkSync(GIT, join(tools.cwd, "git"));
  for (const [name, output] of Object.entries(programs)) {
    const log = `require("fs").appendFileSync(__dirname + "/log", [...process.argv.slice(2), process.env.GITHUB_TOKEN ?? ""].join(" ").trim() + "\\n");`;
    tools.write({ [name]: `#!${process.execPath}\n${log}\nconsole.log(${JSON.stringify(output)});\n` });
    chmodSync(join(tools.cwd, name), 0o755);
  }
  const env = { PATH: tools.cwd, CHANGELENS_CACHE_DIR: tools.cwd };
  const own = project({ ".gitignore": "node_modules\n", ...committed });
  const git = (line) =>
    execFileSync(GIT, ["-c", "user.name=test", "-c", "user.email=test@example.com", ...line.split(" ")], {
      cwd: own.cwd,
      env,
    });
  const commit = () => ["add --all", "commit -qm change"].forEach(git);
  git("init -q --initial-branch=main");
  commit();
  own.write(changed);
  const run = (args = "", more = {}) =>
    own.run(`deps ${args}`.trim(), { ...more, env: { ...env, ...more.env } });
  const packages = async (args = "", more) => JSON.parse((await run(`--json ${args}`, more)).stdout).packages;
  const log = () => (existsSync(join(tools.cwd, "log")) ? tools.read("log") : "");
  return { ...own, git, commit, run, packages, log, refuses: (cases) => own.refuses(cases, { env }) };
}

const update = (from, to, files, programs) =>
  repository(
    { "package-lock.json": npmLock(from), "src/a.js": USE },
    { "package-lock.json": npmLock(to), ...files },
    programs,
  );
const rowsOf = (packages) => packages.map(({ name, from, to, notes }) => `${name} ${from} ${to} ${notes}`);

test("the report has a line for each package, worst first, and counts the quiet transitive ones", async () => {
  const lock = (version) => ({
    calm: version,
    bare: version,
    widget: version,
    deep: { version, transitive: true },
  });
  const quiet = (name) =>
    installed(name, { version: "2.0.0" }, { "CHANGELOG.md": changelog("2.0.0", "1.0.0") });
  const { run } = update(lock("1.0.0"), lock("2.0.0"), { ...WIDGET, ...quiet("calm"), ...quiet("deep") });
  const { stdout, status } = await run("--offline");
  assert.equal(status, 0);
  assert.match(
    stdout,
    /widget +1\.0\.0 → 2\.0\.0 +1 +1 +0 +0 +found\n +bare .* \? +no notes\n +calm .* 0 +found\n\n/,
  );
  assert.match(stdout, /Not listed: 1 transitive package \(1 quiet\)/);
  assert.match(stdout, /src\/a\.js:1 +import \{ spin \}/);
  assert.match(stdout, /No notes were found\. Looked in the installed copy \(there is none\)/);
  assert.doesNotMatch(stdout, /deep/);
  assert.match((await run("--offline --all")).stdout, /deep/);
  assert.match((await run("--offline --markdown")).stdout, /\| `widget` \|[^]*`src\/a\.js:1`/);
});

test("--json has every package, with paths from the working directory", async () => {
  const { packages, cwd } = update({ widget: "1.0.0", gone: "1.0.0" }, { widget: "2.0.0" }, WIDGET);
  const [widget, gone] = await packages();
  assert.deepEqual(rowsOf([widget, gone]), ["widget 1.0.0 2.0.0 found", "gone 1.0.0 null none"]);
  assert.deepEqual(
    [widget.ecosystem, widget.direct, widget.lockfile, gone.upgrade],
    ["npm", true, "package-lock.json", null],
  );
  assert.equal(widget.upgrade.entries[0].places[0].path, "src/a.js");
  const [below] = await packages("", { cwd: join(cwd, "src") });
  assert.deepEqual(
    [below.lockfile, below.upgrade.entries[0].places[0].path],
    ["../package-lock.json", "a.js"],
  );
});

test("--fail-on exits 1 on a finding, and 5 on missing notes unless they are allowed or supplied", async () => {
  const lock = (version) => ({ widget: version, deep: { version, transitive: true } });
  const { run } = update(lock("1.0.0"), lock("2.0.0"), {
    ...WIDGET,
    "notes.md": changelog("2.0.0", "1.0.0"),
  });
  const status = async (args) => (await run(`--offline --fail-on ${args}`)).status;
  assert.equal(await status("affected"), 1);
  assert.equal(await status("security"), 5);
  assert.equal(await status("security --allow-missing"), 0);
  assert.equal(await status("security --notes deep=notes.md --notes unchanged=missing.md"), 0);
});

test("facts fail the gate, are annotated in the lockfile, and can be accepted", async () => {
  const { run } = update(
    { widget: "1.0.0" },
    { widget: { version: "2.0.0", engines: { node: ">=22" } } },
    WIDGET,
  );
  const { stdout, status } = await run("--fail-on requirements --format github");
  assert.equal(status, 1);
  assert.match(stdout, /^::error file=package-lock\.json,line=9,.*Needs Node\.js 22/m);
  await run("--baseline accepted.json --update-baseline");
  assert.equal((await run("--fail-on requirements,affected --baseline accepted.json")).status, 0);
});

test("its own baseline and report are neither searched nor mentioned, and nor is the lockfile", async () => {
  const flag = "## 2.0.0\n### Breaking changes\n- Removed the `widget --knob` flag\n## 1.0.0\n- First\n";
  const { run, write, packages } = update(
    { widget: "1.0.0" },
    { widget: "2.0.0" },
    { ...installed("widget", { version: "2.0.0" }, { "CHANGELOG.md": flag }), "run.sh": "widget --knob\n" },
  );
  write({ "report.json": (await run("--json")).stdout });
  await run("--baseline accepted.json --update-baseline");
  assert.deepEqual(placesOf((await packages())[0]), ["run.sh:1"]);
  const { status, stdout } = await run("--baseline accepted.json --fail-on affected");
  assert.equal(status, 0);
  assert.doesNotMatch(stdout, /Skipped|--notes/);
});

test("an update that is not installed says so, most of all where that lets the gate pass", async () => {
  const gate = "--offline --fail-on affected --allow-missing";
  const { run, write } = update(
    { widget: "1.0.0" },
    { widget: "2.0.0" },
    { "notes.md": changelog("2.0.0", "1.0.0") },
  );
  for (const files of [{}, installed("widget", { version: "1.0.0" })]) {
    write(files);
    const { status, stdout, stderr } = await run(gate);
    assert.equal(status, 0);
    assert.match(stdout, /Warning: None of the updated packages is installed\. Install the update first/);
    assert.match(stderr, /no notes at all were read[^]*Install the update first/);
  }
  assert.match(JSON.parse((await run("--offline --json")).stdout).warnings[0], /Install the update first/);
  const supplied = await run("--offline --fail-on affected --notes widget=notes.md");
  write(installed("widget", { version: "2.0.0" }));
  for (const { status, stdout, stderr } of [supplied, await run(gate)]) {
    assert.deepEqual([status, stderr], [0, ""]);
    assert.doesNotMatch(stdout, /Install the update/);
  }
});

test("the headline is of the whole update under every flag, and --notes is offered once", async () => {
  const lock = (version) => ({ widget: version, a: version, deep: { version, transitive: true } });
  const { run } = update(lock("1.0.0"), lock("2.0.0"), WIDGET);
  const headline =
    "3 packages (2 direct): 1 affects your code, 1 declares breaking changes, 2 lack some or all notes.";
  for (const flag of ["", "--all", "--markdown", "--fail-on requirements"]) {
    const { stdout } = await run(`--offline ${flag}`);
    assert.ok(stdout.includes(headline), stdout);
    assert.equal(stdout.match(/--notes NAME=FILE/g).length, 1);
  }
});

test("the runtime that an unlisted package needs is still told", async () => {
  const deep = (version, node) => ({ deep: { version, transitive: true, engines: { node } } });
  const { stdout } = await update(deep("1.0.0", ">=8"), deep("2.0.0", ">=22")).run("--offline");
  assert.match(stdout, /1 with notes missing\)\. Among them, deep needs Node\.js 22 or later/);
});

test("--base compares with the commit at which the branch left it", async () => {
  const own = update({ widget: "1.0.0", calm: "1.0.0" }, { widget: "1.0.0", calm: "1.1.0" }, WIDGET);
  own.commit();
  own.git("switch -qc update HEAD~1");
  own.write({ "package-lock.json": npmLock({ widget: "2.0.0", calm: "1.0.0" }) });
  own.commit();
  assert.match((await own.run()).stdout, /No lockfile differs from HEAD/);
  assert.deepEqual(rowsOf(await own.packages("--base main")), ["widget 1.0.0 2.0.0 found"]);
});

test("each lockfile of a repository is compared, and matched to the code under it", async () => {
  const inWeb = Object.fromEntries(Object.entries(WIDGET).map(([path, text]) => [`web/${path}`, text]));
  const { packages } = repository(
    {
      "web/package-lock.json": npmLock({ widget: "1.0.0" }),
      "requirements.txt": "dial==1.0\n",
      "web/a.js": USE,
      "b.js": USE,
    },
    { "web/package-lock.json": npmLock({ widget: "2.0.0" }), "requirements.txt": "dial==2.0\n", ...inWeb },
  );
  const [widget, dial] = await packages("--offline");
  assert.deepEqual(
    widget.upgrade.entries[0].places.map(({ path }) => path),
    ["web/a.js"],
  );
  assert.equal(dial.ecosystem, "pypi");
});

test("a change of package manager is one update, and each side has its own manifests", async () => {
  const [before, after] = [lockfile("yarn-1", "before"), lockfile("pnpm-9", "after")];
  const files = (all) => Object.fromEntries(all.map(({ path, text }) => [path, text]));
  const own = repository(
    files([before, ...before.manifests]),
    files([after, ...lockfile("yarn-1", "after").manifests]),
  );
  rmSync(join(own.cwd, "yarn.lock"));
  const rows = (await own.packages("--offline")).map(
    ({ name, from, to, direct }) => `${name} ${from} ${to} ${direct}`,
  );
  for (const row of ["isarray 2.0.5 null true", "ms 2.0.0 2.1.3 true", "wrappy null 1.0.2 false"])
    assert.ok(rows.includes(row), row);
});

test("two lockfiles can be named, with no git", async () => {
  const { json } = project({
    "old.lock": npmLock({ widget: "1.0.0" }),
    "new/new.lock": npmLock({ widget: "2.0.0" }),
    "src/a.js": USE,
    "b.js": USE,
    ...WIDGET,
  });
  const { packages } = await json("deps old.lock new/new.lock --offline --json --uses src");
  assert.deepEqual(
    packages[0].upgrade.entries[0].places.map(({ path }) => path),
    ["src/a.js"],
  );
});

test("what cannot be reviewed is said, and is no pass", async () => {
  const { run } = repository(
    { "requirements.txt": "dial>=1\n", "bun.lock": "1" },
    { "requirements.txt": "dial>=2\n", "bun.lock": "2" },
  );
  const { stdout, status } = await run("--fail-on breaking");
  assert.match(stdout, /bun\.lock changed too[^]*pins no version of dial/);
  assert.equal(status, 5);
});

test("a wrong request gets one line", async () => {
  const own = update(
    { widget: "1.0.0" },
    {},
    { "cut.lock": '{ "lockfileVersion": 3,', "mixed.lock": `${npmLock({})}\n>>>>>>> main\n` },
  );
  await own.refuses([
    ["deps package-lock.json cut.lock", 3, /cut\.lock is not a valid package-lock\.json/],
    ["deps package-lock.json mixed.lock", 3, /merge conflict at line/],
    ["deps package-lock.json src/a.js", 3, /is none of package-lock\.json/],
    ["deps package-lock.json missing.lock", 3, /no such file/],
    ["deps --base nowhere", 3, /no commit nowhere/],
    ["deps --base=--output=written", 3, /no commit --output/],
    ["deps a b c", 2, /two lockfiles at most/],
    ["deps a b --base main", 2, /either --base or two/],
    ["deps --notes widget", 2, /NAME=FILE/],
  ]);
  await repository({}, {}).refuses([["deps", 3, /tracks no lockfile/]]);
  await project().refuses([["deps", 3, /name the old lockfile and the new/]], { env: { PATH: "" } });
});

test("a link in a package cannot bring another file into the report", async () => {
  const own = update(
    { widget: "1.0.0" },
    { widget: "2.0.0" },
    { ...installed("widget", { version: "2.0.0" }), "private.md": REMOVAL },
  );
  symlinkSync("../../private.md", join(own.cwd, "node_modules/widget/CHANGELOG.md"));
  assert.equal((await own.packages("--offline"))[0].notes, "none");
});

test("npm is asked for the repository, without the token, and --offline asks nobody", async (t) => {
  const { url, requests } = await serve(t, github({ "acme/widget": { files: { "CHANGELOG.md": REMOVAL } } }));
  const npm = JSON.stringify({
    name: "widget",
    repository: { url: "git+https://github.com/acme/widget.git" },
  });
  const own = update({ widget: "1.0.0" }, { widget: "2.0.0" }, {}, { npm });
  const notes = async (args) =>
    (await own.packages(args, { env: { GITHUB_API_URL: url, GITHUB_TOKEN: "secret" } }))[0].notes;
  assert.deepEqual([await notes("--offline"), own.log(), requests], ["none", "", []]);
  assert.deepEqual([await notes(""), own.log()], ["found", "view widget@2.0.0 --json\n"]);
  assert.ok(requests.splice(0).every(({ headers }) => headers.get("authorization") === "Bearer secret"));
  assert.deepEqual([await notes("--offline"), requests], ["found", []]);
});

test("each other package manager is asked in a way that runs no package's code", async (t) => {
  const { url } = await serve(t, github({ "acme/dial": { files: { "CHANGELOG.md": REMOVAL } } }));
  const home = "https://github.com/acme/dial";
  const cases = [
    [
      "requirements.txt",
      "dial==V\n",
      "pip3",
      JSON.stringify({ install: [{ metadata: { project_url: [`Source, ${home}`] } }] }),
      /--dry-run --no-deps --only-binary=:all: .* dial==2\.0\.0/,
    ],
    [
      "Cargo.lock",
      '[[package]]\nname = "dial"\nversion = "V"\nsource = "registry+x"\n',
      "cargo",
      `dial\nrepository: ${home}`,
      /^info .* dial@2\.0\.0/,
    ],
    [
      "go.mod",
      "module a\nrequire dial.example/dial vV\n",
      "go",
      JSON.stringify({ Origin: { URL: home } }),
      /^mod download -json dial\.example\/dial@v2\.0\.0/,
    ],
    [
      "Gemfile.lock",
      "GEM\n  specs:\n    dial (V)\n\nDEPENDENCIES\n",
      "gem",
      `metadata:\n  source_code_uri: ${home}`,
      /^specification dial --remote --version 2\.0\.0/,
    ],
  ];
  for (const [path, lock, program, output, command] of cases) {
    const own = repository(
      { [path]: lock.replace("V", "1.0.0") },
      { [path]: lock.replace("V", "2.0.0") },
      { [program]: output },
    );
    assert.equal((await own.packages("", { env: { GITHUB_API_URL: url } }))[0].notes, "found", path);
    assert.match(own.log(), command);
  }
});

test("a name that npm would take for a repository or a file is not passed to it", async () => {
  const lock = (version) => ({ "someone/repository": version, "a.tgz": version, b: `${version}.tgz` });
  const own = update(lock("1.0.0"), lock("2.0.0"), {}, { npm: "{}" });
  assert.deepEqual([(await own.packages()).length, own.log()], [3, ""]);
});
