/** Every kind here is declared by a heading, so that no test depends on the model. */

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
