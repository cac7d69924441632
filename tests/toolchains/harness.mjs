/** A user's project outside the checkout, with the packed tarball installed, and the tools to run it in. */

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";

// The package.json beside this file hides the package's own name.
import * as changelens from "../../pkg/dist/index.js";
import { digest } from "../../tools/digest.ts";
import { cache } from "../../tools/toolchain.ts";
import { makeProject } from "../docs/project.mjs";
import { use } from "./project/use.mjs";

/** What `use` must return in every tool chain. */
export const expected = use(changelens);

/** Less what `npm test` and the test runner add, which a user's shell would not have. */
export const userEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_TEST_|INIT_CWD)/.test(name)),
);

const foldersWithoutRust = process.env.PATH.split(delimiter).filter(
  (folder) => !["cargo", "rustc"].some((program) => existsSync(join(folder, program))),
);

/** Gives the command's standard output, or fails with all that it printed. */
export function run(command, args, options) {
  return new Promise((resolve, reject) => {
    execFile(command, args, { env: userEnvironment, maxBuffer: 1 << 26, ...options }, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`));
      else resolve(stdout.trim());
    });
  });
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "changelens-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Reviews an update with the command that is installed in `folder`. */
export async function assertReviewsUpdate(folder) {
  const cwd = makeProject();
  process.on("exit", () => rmSync(cwd, { recursive: true, force: true }));
  const report = await run(join(folder, "node_modules/.bin/changelens"), ["deps", "--offline"], { cwd });
  assert.match(report, /src\/panel\.js:3 .*knob: 3/);
}

/** A copy of project/, with nothing installed. */
export function emptyProject() {
  const folder = temporaryFolder();
  cpSync("tests/toolchains/project", folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name: "user", private: true }));
  return folder;
}

/** Packs the package as it was last built, and installs it with no Rust on PATH and no registry. */
export async function tarballProject() {
  const folder = emptyProject();
  const [{ filename, files }] = JSON.parse(
    await run("npm", ["pack", "--json", "--ignore-scripts", "--pack-destination", folder]),
  );
  const programs = temporaryFolder();
  // Where Rust shares /usr/bin with Node, that folder is gone from PATH, so Node gets one of its own.
  symlinkSync(process.execPath, join(programs, "node"));
  const env = {
    ...userEnvironment,
    PATH: [programs, ...foldersWithoutRust].join(delimiter),
    DENO_NO_UPDATE_CHECK: "1",
    DO_NOT_TRACK: "1",
  };
  const inProject = (command, ...args) => run(command, args, { cwd: folder, env });
  await assert.rejects(inProject("cargo", "--version"), /ENOENT/);
  const npm = process.env.PATH.split(delimiter)
    .map((path) => join(path, "npm"))
    .find(existsSync);
  await inProject(npm, "install", "--offline", "--no-audit", `./${filename}`);
  return { folder, tarball: join(folder, filename), files: files.map(({ path }) => path), run: inProject };
}

/** Installs the tools of package.json beside this file: 600 MB, so once for each lock file, in the cache. */
export async function installTools() {
  const folder = join(cache, `toolchains-${digest("tests/toolchains/package-lock.json")}`);
  if (!existsSync(folder)) {
    mkdirSync(dirname(folder), { recursive: true });
    const partial = mkdtempSync(`${folder}-partial-`);
    try {
      for (const file of ["package.json", "package-lock.json"])
        cpSync(`tests/toolchains/${file}`, join(partial, file));
      await run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit"], { cwd: partial });
      if (!existsSync(folder)) renameSync(partial, folder);
    } finally {
      rmSync(partial, { recursive: true, force: true });
    }
  }
  const modules = join(folder, "node_modules");
  return {
    bin: (name) => join(modules, ".bin", name),
    require: createRequire(join(folder, "package.json")),
    /** A program in a scope of one package for each platform, of which npm has installed this machine's. */
    native: (scope, path) =>
      readdirSync(join(modules, scope))
        .map((platform) => join(modules, scope, platform, path))
        .find(existsSync),
  };
}
