// The project in which the manual's commands run: a git repository in the middle of a dependency update.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const lines = (...parts) => `${parts.join("\n")}\n`;

const WIDGET = lines(
  "## 3.0.0",
  "### Breaking changes",
  "- Renamed the `knob` option to `dial`.",
  "- Removed `createLegacyWidget()`.",
  "### Features",
  "- Widgets can be nested.",
  "## 2.5.0",
  "- Fixed a flicker on start.",
  "- Faster redrawing of long lists.",
  "## 2.4.0",
  "- Added themes.",
);

/** Each package's old and new version, and the changelog that it ships. */
const PACKAGES = {
  widget: ["2.4.0", "3.0.0", WIDGET],
  gauge: ["1.1.0", "1.2.0", lines("## 1.2.0", "- Added a needle.", "## 1.1.0", "- Added a face.")],
  sprocket: [
    "0.8.1",
    "0.8.2",
    lines(
      "## 0.8.2",
      "### Security",
      "- Fixed a path traversal in `unpack()`.",
      "## 0.8.1",
      "- Fixed a leak.",
    ),
  ],
};

const json = (value) => lines(JSON.stringify(value, null, 2));
const eachPackage = (entry) => Object.fromEntries(Object.entries(PACKAGES).map(entry));
const manifest = (side) => ({
  name: "app",
  dependencies: eachPackage(([name, known]) => [name, `^${known[side]}`]),
});
const lockfile = (side) =>
  json({
    lockfileVersion: 3,
    packages: {
      "": manifest(side),
      ...eachPackage(([name, known]) => [`node_modules/${name}`, { version: known[side] }]),
    },
  });

const series = (minor) =>
  lines(
    `# v1.${minor}.4`,
    `- Fixed crash ${minor}.`,
    ...[3, 2, 1].flatMap((patch) => [`# v1.${minor}.${patch}`, `- Fixed leak ${minor}${patch}.`]),
    `# v1.${minor}.0`,
    `- Removed the \`--knob-${minor}\` flag.`,
  );

const BEFORE = {
  "package.json": json(manifest(0)),
  "package-lock.json": lockfile(0),
  "src/panel.js": lines(
    'import { createWidget } from "widget";',
    "",
    "export const panel = createWidget({ knob: 3 });",
  ),
  "manifests/node.yaml": lines("kind: Pod", "spec:", "  containers:", "    - args: [--knob-31=3]"),
};

const AFTER = {
  "package.json": json(manifest(1)),
  "package-lock.json": lockfile(1),
  ...eachPackage(([name, [, version]]) => [`node_modules/${name}/package.json`, json({ name, version })]),
  ...eachPackage(([name, [, , changelog]]) => [`node_modules/${name}/CHANGELOG.md`, changelog]),
};

/** What the examples name, besides. It is kept out of git's sight, so that it is not taken for code. */
const NAMED = {
  "CHANGELOG.md": lines("## Unreleased", "- Fixed a typo.") + WIDGET,
  "UPGRADE.md": lines("# Upgrading", "## Rename `knob`", "Use `dial`."),
  "old.lock": lockfile(0),
  "new.lock": lockfile(1),
  ...Object.fromEntries([30, 31, 32].map((minor) => [`CHANGELOG-1.${minor}.md`, series(minor)])),
};

export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

export function makeProject() {
  const cwd = mkdtempSync(join(tmpdir(), "changelens-"));
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args], { cwd });
  writeFiles(cwd, {
    ...BEFORE,
    ".gitignore": lines("node_modules", ...Object.keys(NAMED).map((path) => `/${path}`)),
  });
  git("init", "--quiet");
  git("add", ".");
  git("commit", "--quiet", "--message", "Start");
  git("update-ref", "refs/remotes/origin/main", "HEAD");
  writeFiles(cwd, { ...AFTER, ...NAMED });
  return cwd;
}
