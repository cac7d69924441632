/** Every kind here is declared by a heading, so that no test depends on the model. */

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const CHANGELOG = `# v1.3.0 (2025-06-01)

## Removed

- ACTION REQUIRED: Removed the \`--old-port\` flag. ([#31](https://github.com/example/widget/pull/31), [@user-a](https://github.com/user-a)) [SIG Node]

## Added

- Added a dark theme. ([#32](https://github.com/example/widget/pull/32), [@user-b](https://github.com/user-b)) [SIG CLI]

## Fixed

- Fixed a crash on exit. ([#33](https://github.com/example/widget/pull/33), [@user-a](https://github.com/user-a)) [SIG CLI]

# v1.2.0 (2025-04-01)

## Security

- Fixed a token leak, CVE-2099-0001.

## Deprecated

- Deprecated the \`--old-port\` flag. ([#21](https://github.com/example/widget/pull/21), [@user-b](https://github.com/user-b)) [SIG Node]

## Fixed

- Fixed a typo in the help. ([#22](https://github.com/example/widget/pull/22), [@user-b](https://github.com/user-b)) [SIG Node]

# v1.1.0 (2025-02-01)

## Added

- Added a status page.
`;

export const REMOVAL = "ACTION REQUIRED: Removed the --old-port flag.";
export const THEME = "Added a dark theme.";
export const CRASH = "Fixed a crash on exit.";
export const LEAK = "Fixed a token leak, CVE-2099-0001.";
export const DEPRECATION = "Deprecated the --old-port flag.";
export const TYPO = "Fixed a typo in the help.";

export const release = (version, ...notes) =>
  `# ${version}\n\n## Fixed\n\n${notes.map((note) => `- ${note}\n`).join("")}\n`;
export const manyNotes = (count) =>
  release("1.0.0", ...Array.from({ length: count }, (_, index) => `Fixed crash number ${index} on exit.`));

/** An npm lockfile in which the project asks for each of these packages. */
export function lockfile(versions) {
  const installed = Object.entries(versions).map(([name, version]) => [`node_modules/${name}`, { version }]);
  const packages = { "": { dependencies: versions }, ...Object.fromEntries(installed) };
  return JSON.stringify({ name: "shop", lockfileVersion: 3, packages }, null, 2);
}

export const OLD_LOCKFILE = lockfile({ widget: "1.1.0", gadget: "2.0.0", quiet: "1.0.0", gone: "1.0.0" });
export const NEW_LOCKFILE = lockfile({ widget: "1.3.0", gadget: "3.0.0", quiet: "1.0.1" });
export const GADGET_NOTES =
  "# 3.0.0\n\n## Removed\n\n- Removed `spinFast()`.\n\n# 2.0.0\n\n- Added a handle.\n";

/** The project after its update. `gadget` ships no changelog. */
export const PROJECT = {
  "package-lock.json": NEW_LOCKFILE,
  ".gitignore": "build/\n",
  "build/start.sh": "widget --old-port=1\n",
  "logo.png": "\0",
  "scripts/start.sh": "#!/bin/sh\nwidget --old-port=80\n",
  "src/spin.js": 'import { spinFast } from "gadget";\n\nspinFast(3);\n',
  "node_modules/widget/package.json": '{ "name": "widget", "version": "1.3.0" }',
  "node_modules/widget/CHANGELOG.md": CHANGELOG,
  "node_modules/widget/run.sh": "widget --old-port=2\n",
  "node_modules/gadget/package.json":
    '{ "name": "gadget", "version": "3.0.0", "repository": "example/gadget" }',
  "node_modules/quiet/package.json": '{ "name": "quiet", "version": "1.0.1" }',
  "node_modules/quiet/CHANGELOG.md": release("1.0.1", TYPO) + release("1.0.0", CRASH),
};

/** Writes files into a folder named `shop`, which goes when the test ends. */
export function writeFolder(t, files) {
  const temporary = mkdtempSync(join(tmpdir(), "changelens-"));
  t.after(() => rmSync(temporary, { recursive: true }));
  const root = join(temporary, "shop");
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

/** Writes files, and gives their paths. */
export function writeFiles(t, files) {
  const root = writeFolder(t, files);
  return Object.keys(files).map((name) => join(root, name));
}
