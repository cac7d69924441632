import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { assertReviewsUpdate, emptyProject, expected, run, temporaryFolder } from "./harness.mjs";

const skip = !process.env.CI && "it builds everything afresh; set CI=true to run it";

/** A repository that holds the checkout as it stands, committed or not. */
async function snapshot() {
  const repository = temporaryFolder();
  await run("git", ["init", "--bare", repository]);
  const git = [
    "--git-dir",
    repository,
    "--work-tree",
    ".",
    "-c",
    "user.name=user-a",
    "-c",
    "user.email=a@example.com",
  ];
  await run("git", [...git, "add", "--all"]);
  await run("git", [...git, "commit", "--no-gpg-sign", "--no-verify", "--message", "Snapshot"]);
  return repository;
}

test("the package builds itself when installed from a git URL", { skip }, async () => {
  const cwd = emptyProject();
  await run("npm", ["install", "--no-audit", `git+${pathToFileURL(await snapshot())}`], { cwd });
  for (const script of ["import.mjs", "require.cjs", "slim.mjs"])
    assert.equal(await run("node", [script], { cwd }), expected);
  await assertReviewsUpdate(cwd);
  assert.deepEqual(readdirSync(join(cwd, "node_modules/changelens/pkg")), ["dist"]);
});
