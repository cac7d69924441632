/** Runs the steps of action.yml as GitHub's runner would, against a local repository and a stand-in for the API. */

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { load } from "js-yaml";

import { serve } from "../deps/services.mjs";
import { execute, project } from "./harness.mjs";

const ACTION = load(readFileSync("action.yml", "utf8"));
const BOT = { login: "github-actions[bot]", type: "Bot" };
const MARKER = "<!-- changelens / -->\n";
const NOTES = `## 2.0.0
### Breaking changes
- Removed the \`spinKnob\` function
## 1.0.0
- Start
`;
const lockfile = (version) =>
  JSON.stringify(
    {
      lockfileVersion: 3,
      packages: { "": { dependencies: { widget: "*" } }, "node_modules/widget": { version } },
    },
    null,
    2,
  );

function git(cwd, ...args) {
  const identity = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "-c",
    "commit.gpgsign=false",
  ];
  return execFileSync("git", [...identity, ...args], { cwd, encoding: "utf8", stdio: "pipe" }).trim();
}

/** A pull request that updates widget, while its base moves on. */
function upstream(updated = lockfile("2.0.0")) {
  const { cwd, write } = project();
  const commit = (files) => {
    write(files);
    git(cwd, "add", ".");
    git(cwd, "commit", "-m", "Change");
    return git(cwd, "rev-parse", "HEAD");
  };
  git(cwd, "init", "-b", "main");
  const start = commit({
    "package-lock.json": lockfile("1.0.0"),
    "notes/widget.md": NOTES,
    "src/app.js": 'import { spinKnob } from "widget";\n',
  });
  git(cwd, "checkout", "-b", "update");
  const head = commit({ "package-lock.json": updated, "README.md": "An update\n" });
  git(cwd, "checkout", "main");
  const base = commit({ "src/other.js": "export {};\n" });
  git(cwd, "checkout", "-b", "merge");
  git(cwd, "merge", "--no-ff", "--no-edit", "update");
  const event = { pull_request: { number: 7, base: { sha: base }, head: { sha: head } } };
  return { url: pathToFileURL(cwd).href, start, event };
}

/** The comments of pull request 7, with the replies that GitHub documents. */
async function github(context, { comments = [], isReadOnly = false } = {}) {
  const writes = [];
  const refusal = (status, message) => Response.json({ message }, { status });
  const { url: origin } = await serve(context, async (request) => {
    const { method, headers } = request;
    const { pathname, searchParams } = new URL(request.url);
    if (headers.get("authorization") !== "Bearer job-token") return refusal(401, "Bad credentials");
    if (pathname === "/user" || (isReadOnly && method !== "GET"))
      return refusal(403, "Resource not accessible by integration");
    if (method !== "GET") writes.push(method);
    const route = `${method} ${pathname.replace("/repos/acme/app/issues", "")}`;
    if (route === "GET /7/comments") {
      const [size, page] = ["per_page", "page"].map((name) => Number(searchParams.get(name)));
      return Response.json(comments.slice(size * (page - 1), size * page));
    }
    if (route === "POST /7/comments") {
      comments.push({ id: comments.length + 1, user: BOT, ...(await request.json()) });
      return Response.json(comments.at(-1), { status: 201 });
    }
    const edited = comments.find(({ id }) => route === `PATCH /comments/${id}`);
    return edited ? Response.json(Object.assign(edited, await request.json())) : refusal(404, "Not Found");
  });
  return { origin, comments, writes };
}

/** Checks out one commit of `branch`, as actions/checkout does, and runs the action there. */
async function job(
  { url, event },
  { origin },
  { inputs, branch = "merge", eventName = "pull_request" } = {},
) {
  const temp = project({ "event.json": JSON.stringify(event), "summary.md": "" });
  const workspace = join(temp.cwd, "workspace");
  git(temp.cwd, "clone", "--depth=1", "--branch", branch, url, workspace);
  const values = { "github.token": "job-token" };
  const expand = (text = "") =>
    text.replace(/\$\{\{ (\S+) \}\}/g, (_, name) => values[name] ?? assert.fail(name));
  const given = { notes: "widget=notes/widget.md", ...inputs };
  for (const [name, input] of Object.entries(ACTION.inputs))
    values[`inputs.${name}`] = given[name] ?? expand(input.default);

  let result;
  for (const step of ACTION.runs.steps) {
    temp.write({ "output.txt": "" });
    const env = {
      PATH: process.env.PATH,
      CHANGELENS_CACHE: join(temp.cwd, "cache"),
      npm_config_offline: "true",
      npm_config_cache: join(temp.cwd, "npm"),
      GITHUB_ACTION_PATH: resolve("."),
      GITHUB_API_URL: origin,
      GITHUB_EVENT_NAME: eventName,
      GITHUB_EVENT_PATH: join(temp.cwd, "event.json"),
      GITHUB_OUTPUT: join(temp.cwd, "output.txt"),
      GITHUB_REPOSITORY: "acme/app",
      GITHUB_SHA: git(workspace, "rev-parse", "HEAD"),
      GITHUB_STEP_SUMMARY: join(temp.cwd, "summary.md"),
      GITHUB_WORKSPACE: workspace,
      RUNNER_TEMP: temp.cwd,
      ...Object.fromEntries(Object.entries(step.env).map(([name, value]) => [name, expand(value)])),
    };
    const cwd = join(workspace, expand(step["working-directory"]));
    result = await execute("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", step.run], {
      cwd,
      env,
    });
    for (const [, name, value] of temp.read("output.txt").matchAll(/^(\w+)=(.*)$/gm))
      values[`steps.${step.id}.outputs.${name}`] = value;
    if (result.status !== 0) break;
  }
  return {
    ...result,
    workspace,
    summary: temp.read("summary.md"),
    output: expand(ACTION.outputs.status.value),
  };
}

const UPDATE = upstream();
const AFFECTED = /`widget` \| 1\.0\.0 → 2\.0\.0.*`src\/app\.js:1`/s;

test("it writes the summary, annotations and a comment, and fails the gate", async (context) => {
  const api = await github(context);
  const { status, output, stdout, summary } = await job(UPDATE, api, { inputs: { "fail-on": "affected" } });
  assert.deepEqual([status, output], [1, "1"]);
  assert.match(
    stdout,
    /^::error file=src\/app\.js,line=1,title=Uses spinKnob.*::Removed the spinKnob function$/m,
  );
  assert.match(summary, AFFECTED);
  assert.match(summary, /The check fails:\*\* .*--fail-on affected matched 1 note/);
  assert.deepEqual(
    api.comments.map(({ body }) => body),
    [MARKER + summary],
  );
});

test("it updates its own comment among many, and only when that changes", async (context) => {
  const others = Array.from({ length: 100 }, (_, id) => ({
    id,
    body: `${MARKER}Mine`,
    user: { type: "User" },
  }));
  const api = await github(context, { comments: [...others, { id: 100, body: `${MARKER}Old`, user: BOT }] });
  for (let time = 0; time < 2; time++) assert.equal((await job(UPDATE, api)).status, 0);
  assert.deepEqual(api.writes, ["PATCH"]);
  assert.match(api.comments[100].body, AFFECTED);
});

test("with a read-only token it says so, and still writes the summary", async (context) => {
  const { status, stdout, summary } = await job(UPDATE, await github(context, { isReadOnly: true }));
  assert.equal(status, 0);
  assert.match(summary, AFFECTED);
  assert.match(stdout, /^::notice title=changelens could not comment::Resource not accessible.*\(403\)/m);
});

test("it starts no comment where no package changed, or where comments are off", async (context) => {
  const api = await github(context);
  assert.equal((await job(upstream(lockfile("1.0.0")), api)).status, 0);
  assert.match((await job(UPDATE, api, { inputs: { comment: "false" } })).summary, AFFECTED);
  assert.deepEqual(api.writes, []);
});

test("a failure replaces the earlier report", async (context) => {
  const api = await github(context, { comments: [{ id: 1, body: `${MARKER}All is well`, user: BOT }] });
  const { status, stdout } = await job(upstream("{ broken"), api);
  assert.equal(status, 3);
  assert.match(stdout, /^::error title=changelens::package-lock\.json/m);
  assert.match(api.comments[0].body, /could not review this update/);
});

test("it finds the base of a checked-out head, a push and a new branch", async (context) => {
  const api = await github(context);
  for (const [eventName, event] of [
    ["pull_request", UPDATE.event],
    ["push", { before: UPDATE.start }],
    ["push", { before: "0".repeat(40), repository: { default_branch: "main" } }],
  ]) {
    const { summary, stderr } = await job({ ...UPDATE, event }, api, { branch: "update", eventName });
    assert.match(summary, AFFECTED, stderr);
  }
});

test("it refuses to compare the base with itself", async (context) => {
  const options = { branch: "main", eventName: "pull_request_target" };
  const { status, summary } = await job(UPDATE, await github(context), options);
  assert.equal(status, 2);
  assert.match(summary, /the base branch is checked out/);
});

test("an input is never code, and never an option", async (context) => {
  assert.ok(ACTION.runs.steps.every(({ run }) => !run.includes("${{")));
  const api = await github(context);
  for (const uses of ['$(touch made)"; touch made; "', "--allow-missing"]) {
    const { status, stderr, workspace } = await job(UPDATE, api, { inputs: { uses: `src\n${uses}` } });
    assert.equal(status, 3);
    assert.ok(stderr.includes(`${uses}: no `), stderr);
    assert.ok(!existsSync(join(workspace, "made")));
  }
});

test("it installs the package that it is given", async (context) => {
  const { cwd } = project({
    "package/package.json": '{ "name": "changelens", "version": "0.0.0" }',
    "package/pkg/dist/cli.js": 'require("fs").appendFileSync(process.env.GITHUB_OUTPUT, "status=given\\n");',
  });
  execFileSync("tar", ["czf", "given.tgz", "package"], { cwd });
  const { output } = await job(UPDATE, await github(context), {
    inputs: { package: join(cwd, "given.tgz") },
  });
  assert.equal(output, "given");
});

const lacksLinter =
  !process.env.CI && spawnSync("actionlint", ["-version"]).error && "needs actionlint on PATH";

test("actionlint passes the manual's workflow, and the action's own steps", { skip: lacksLinter }, () => {
  const [, workflow] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/ci.md", "utf8"));
  // It lints only workflows, so the steps become one whose inputs are the action's.
  const inputs = Object.fromEntries(Object.keys(ACTION.inputs).map((name) => [name, { type: "string" }]));
  const steps = {
    on: { workflow_call: { inputs } },
    jobs: { own: { "runs-on": "ubuntu-latest", steps: ACTION.runs.steps } },
  };
  const { cwd } = project({
    ".github/workflows/manual.yml": workflow.replace("OWNER/changelens@REF", "./"),
    ".github/workflows/steps.yml": JSON.stringify(steps),
    "action.yml": readFileSync("action.yml"),
  });
  git(cwd, "init");
  const { status, stdout, error } = spawnSync("actionlint", [], { cwd, encoding: "utf8" });
  assert.equal(status, 0, error ?? stdout);
});
