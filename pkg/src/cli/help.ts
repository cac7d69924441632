/** `--help`, written from what the commands declare. */

import type { Command } from "./command.js";
import { wrap } from "./formats/terminal.js";

const WIDTH = 100;

const STATUSES = `Exit status
  0 done   1 --fail-on matched, or check found an error   2 wrong usage   3 unusable input
  4 unknown version   5 --fail-on did not match, but notes may be missing   6 could not finish
`;

function columns(title: string, rows: [term: string, help: string][]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return `${title}\n${rows.map(([term, help]) => wrap(`  ${term.padEnd(width)}  `, [[help]], WIDTH)).join("")}`;
}

const examples = (lines: readonly string[]): string =>
  `Examples\n${lines.map((line) => `  ${line}\n`).join("")}`;

export function generalHelp(commands: readonly Command[]): string {
  return [
    "changelens reads changelogs, and says which changes break something or affect your code.\n",
    columns(
      "Usage",
      commands.map(({ name, operands, about }) => [`changelens ${name} ${operands}`, about]),
    ),
    "changelens COMMAND --help lists a command's options. changelens --version prints the version.\n",
    STATUSES,
    examples(commands.flatMap((command) => command.examples.slice(0, 1))),
  ].join("\n");
}

export function commandHelp(command: Command): string {
  const { name, operands, about, details = "", options, formats } = command;
  const rows = Object.entries(options).map(([option, { value, many, help }]): [string, string] => {
    const more = many === "commas" ? ",…" : many === "rest" ? "…" : "";
    return [value === undefined ? `--${option}` : `--${option} ${value}${more}`, help];
  });
  if (formats.length > 1) rows.push(["--format FORMAT", `One of ${formats.join(", ")}. Default: text`]);
  const shorthands = formats.filter((format) => format === "json" || format === "markdown");
  if (shorthands.length > 0)
    rows.push([shorthands.map((format) => `--${format}`).join(", "), "Short for that --format"]);
  return [
    `${`Usage: changelens ${name} ${operands}`.trimEnd()}\n`,
    wrap("", [[`${about}. ${details}`.trimEnd()]], WIDTH),
    ...(rows.length > 0 ? [columns("Options", rows)] : []),
    STATUSES,
    ...(command.examples.length > 0 ? [examples(command.examples)] : []),
  ].join("\n");
}
