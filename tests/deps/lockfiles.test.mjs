import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

import * as main from "changelens";
import { compareLockfiles, dependencyFileType } from "changelens/deps";

import { compare } from "../../pkg/src/deps/compare.ts";
import { lockfile, rows, TOOLS } from "./fixtures.mjs";
import { npmLock } from "./world.mjs";

/** A downgrade, an alias, a workspace member's own version, a removal, an addition and what that brings. */
const NPM = [
  "@types/ms 0.7.34 0.7.31 true",
  "gadget 1.0.0+COMMIT 1.0.0+COMMIT true",
  "has-flag 2.0.0 3.0.0 true",
  "is-number 6.0.0 7.0.0 true",
  "isarray 2.0.5 null true",
  "ms 2.0.0 2.1.3 true",
  "once null 1.4.0 true",
  "wrappy null 1.0.2 false",
];
const PYTHON = [
  "gadget 1.0.0+COMMIT 1.0.0+COMMIT true",
  "iniconfig 2.0.0 null true",
  "mdurl null 0.1.2 true",
  "python-dateutil 2.8.2 2.9.0.post0 true",
  "six 1.15.0 1.16.0 false",
  "typing-extensions 4.8.0 4.7.1 true",
];
const withCommitsOnly = (all) => all.map((row) => row.replaceAll("1.0.0+COMMIT", "COMMIT"));
const EXPECTED = {
  ...Object.fromEntries(
    ["npm-2", "npm-3", "pnpm-5", "pnpm-6", "pnpm-9", "yarn-1"].map((tool) => [tool, NPM]),
  ),
  "npm-1": withCommitsOnly(NPM),
  "yarn-4": NPM.filter((row) => !row.startsWith("gadget")),
  poetry: PYTHON,
  uv: PYTHON,
  requirements: withCommitsOnly(PYTHON),
  cargo: [
    "bitflags 1.3.2 2.4.0 true",
    "fnv null 1.0.7 true",
    "gadget 1.0.0+COMMIT 1.0.0+COMMIT true",
    "itoa 1.0.9 null true",
    "semver 0.9.0 1.0.20 true",
    "semver-parser 0.7.0 null false",
  ],
  go: [
    "github.com/acme/forked v1.0.1 v1.0.2 true",
    "github.com/acme/kit/log v0.3.0 v0.4.0 true",
    "github.com/acme/router/v2 v1.9.0 v2.1.0 true",
    "golang.org/x/sys v0.0.0-20220715151400-c0bba94af5f8 v0.15.0 false",
  ],
  bundler: [
    "gadget 1.0.0+COMMIT 1.0.0+COMMIT true",
    "helper 0.2.0 0.1.0 true",
    "native 1.5.0 1.6.0 true",
    "util 1.0.0 1.2.0 false",
    "web 2.0.0 3.0.0.rc1 true",
  ],
  composer: [
    "acme/edge dev-main+COMMIT dev-main+COMMIT true",
    "acme/http v6.5.0 v7.1.0 true",
    "acme/test 9.0.0 10.0.0 true",
    "acme/util 1.0.0 1.1.0 false",
  ],
};

for (const tool of TOOLS) {
  const [before, after] = [lockfile(tool, "before"), lockfile(tool, "after")];

  test(`${tool}: the changes, however the file is saved or named`, () => {
    assert.deepEqual(rows(compare(before, after).changes), EXPECTED[tool]);
    const saved = (file) => ({
      ...file,
      path: "copy.lock",
      text: `\uFEFF${file.text.replaceAll("\n", "\r\n")}`,
    });
    assert.deepEqual(rows(compare(saved(before), saved(after)).changes), EXPECTED[tool]);
    assert.deepEqual(compareLockfiles(after, after), []);
  });

  test(`${tool}: a merge conflict is named with its line`, () => {
    const text = after.text.replace("\n", "\n<<<<<<< HEAD\n=======\n>>>>>>> main\n");
    assert.throws(() => compareLockfiles(before, { ...after, text }), /merge conflict at line 2/);
  });

  test(`${tool}: a file of something else is refused in one line`, () => {
    const page = { ...after, text: "<html>\n<body>Not found: {[</body>\n" };
    assert.throws(() => compareLockfiles(before, page), {
      message: /^changelens: \S+ is not a valid [^\n]+$/,
    });
  });
}

test("without its manifest, a lockfile that does not tell what is direct says so", () => {
  for (const tool of ["npm-1", "yarn-1", "poetry", "composer"]) {
    const changes = compareLockfiles(lockfile(tool, "before"), lockfile(tool, "after"));
    assert.deepEqual([...new Set(changes.map(({ direct }) => direct))], [null], tool);
  }
});

test("a project may change its package manager, but not its ecosystem", () => {
  assert.deepEqual(rows(compareLockfiles(lockfile("npm-3", "before"), lockfile("pnpm-9", "after"))), NPM);
  assert.throws(
    () => compareLockfiles(lockfile("uv", "before"), lockfile("cargo", "after")),
    /is a Cargo.lock, but/,
  );
});

test("an empty text is a lockfile that did not exist", () => {
  const changes = compareLockfiles(
    { path: "old", text: "" },
    { path: "new", text: npmLock({ widget: "1.0.0" }) },
  );
  assert.deepEqual(changes, [{ name: "widget", ecosystem: "npm", from: null, to: "1.0.0", direct: true }]);
});

test("several versions of one package are paired by their series", () => {
  const lock = (...versions) => ({
    path: "package-lock.json",
    text: npmLock(
      Object.fromEntries(
        versions.map((version, at) => [`user${at}/node_modules/dial`, { version, transitive: true }]),
      ),
    ),
  });
  assert.deepEqual(rows(compareLockfiles(lock("1.0.0", "2.0.0", "3.0.0"), lock("2.1.0", "3.0.0", "1.1.0"))), [
    "dial 1.0.0 1.1.0 false",
    "dial 2.0.0 2.1.0 false",
  ]);
});

test("a requirement that is not pinned is set apart", () => {
  const file = (text) => ({ path: "requirements.txt", text });
  const { changes, unpinned } = compare(
    file("Dial_Kit==1.0\nknob>=1\n"),
    file("dial-kit[x] == 2.0 # why\nknob>=2\n"),
  );
  assert.deepEqual([rows(changes), unpinned], [["dial-kit 1.0 2.0 null"], ["knob"]]);
});

test("lockfiles and manifests are told from changelogs", () => {
  assert.equal(dependencyFileType({ path: "old.txt", text: lockfile("cargo", "after").text }), "lockfile");
  assert.equal(dependencyFileType({ path: "app/package.json", text: "" }), "manifest");
  assert.equal(dependencyFileType({ path: "CHANGES.txt", text: "dial==2.0 is now needed" }), null);
});

test("changelens/deps needs nothing of Node, and is not in the main entry", () => {
  const module = {};
  runInNewContext(readFileSync("pkg/dist/deps.cjs", "utf8"), { module });
  assert.deepEqual(
    [...rows(module.exports.compareLockfiles(lockfile("yarn-4", "before"), lockfile("yarn-4", "after")))],
    EXPECTED["yarn-4"],
  );
  assert.equal(main.compareLockfiles, undefined);
});

test("the licence of each bundled library ships with the package", () => {
  const licences = readFileSync("pkg/dist/THIRD-PARTY-LICENSES.txt", "utf8");
  const bundles = ["deps.js", "cli.js"].map((name) => readFileSync(`pkg/dist/${name}`, "utf8")).join("");
  const names = new Set(
    Array.from(bundles.matchAll(/^\/\/ .*node_modules\/((?:@[^/]+\/)?[^/]+)/gm), ([, name]) => name),
  );
  assert.ok(names.has("undici") && names.has("smol-toml"));
  for (const name of names) assert.match(licences, new RegExp(`^${name} \\d.*\\n\\n[^]{500}`, "m"));
});
