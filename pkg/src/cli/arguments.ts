/** The command line to a command and its request. */

import { parseArgs } from "node:util";

import type { Command, Format, Options, Request } from "./command.js";
import { misuse } from "./status.js";

export type Invocation =
  | { action: "run"; command: Command; request: Request<Options> }
  | { action: "help"; command: Command | undefined }
  | { action: "version" };

const COMMON = {
  format: { type: "string" },
  json: { type: "boolean" },
  markdown: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

export function readArguments(args: string[], commands: readonly Command[]): Invocation {
  // Options may stand before the command, so those of all commands are known at first.
  const known = Object.fromEntries(commands.flatMap(({ options }) => Object.entries(options)));
  const { operands, given } = sort(args, known);
  const name = operands.shift();
  const find = (wanted: string | undefined) => commands.find((command) => command.name === wanted);
  if (name === "help") return { action: "help", command: find(operands[0]) };
  const command = find(name);
  if (given.has("help") || args.length === 0) return { action: "help", command };
  if (given.has("version") && name === undefined) return { action: "version" };
  if (command === undefined) {
    const wrong = name === undefined ? "no command" : `unknown command "${name}"`;
    throw misuse(`${wrong}; expected ${commands.map((each) => each.name).join(", ")}`);
  }
  return { action: "run", command, request: requestOf(command, operands, given) };
}

/** The arguments that follow a command's name. */
export function readRequest(args: string[], command: Command): Request<Options> {
  const { operands, given } = sort(args, command.options);
  return requestOf(command, operands, given);
}

function requestOf(command: Command, operands: string[], given: Map<string, string[]>): Request<Options> {
  const allowed = ["format", "json", "markdown", ...Object.keys(command.options)];
  const stray = [...given.keys()].find((option) => !allowed.includes(option));
  if (stray !== undefined) throw misuse(`${command.name} takes no --${stray}`);

  const options = Object.entries(command.options).map(([option, { value, many }]) => {
    const values = given.get(option) ?? [];
    if (value === undefined) return [option, given.has(option)];
    if (many === undefined) return [option, values.at(-1)];
    return [option, many === "commas" ? values.flatMap((list) => list.split(",")) : values];
  });
  const format = formatOf(given, command);
  return { operands, format, options: Object.fromEntries(options) as Request<Options>["options"] };
}

function formatOf(given: Map<string, string[]>, { name, formats }: Command): Format {
  const shorthands = ["json", "markdown"].filter((flag) => given.has(flag));
  const [wanted = "text", ...others] = new Set([...shorthands, ...(given.get("format") ?? [])]);
  if (others.length > 0) throw misuse("choose one of --json, --markdown and --format");
  const format = formats.find((known) => known === wanted);
  if (format === undefined) throw misuse(`${name} writes ${formats.join(", ")}, not "${wanted}"`);
  return format;
}

/** The operands, and the values of each option that was given. */
function sort(args: string[], known: Options): { operands: string[]; given: Map<string, string[]> } {
  const operands: string[] = [];
  const given = new Map<string, string[]>();
  let list = operands;
  for (const token of tokenise(args, known)) {
    if (token.kind === "positional") {
      list.push(token.value);
    } else if (token.kind === "option") {
      const values = given.get(token.name) ?? [];
      given.set(token.name, values);
      if (token.value !== undefined) values.push(token.value);
      list = known[token.name]?.many === "rest" ? values : operands;
    } else {
      list = operands;
    }
  }
  return { operands, given };
}

function tokenise(args: string[], known: Options) {
  const options: Record<string, { type: "string" | "boolean" }> = { ...COMMON };
  for (const [name, { value }] of Object.entries(known))
    options[name] = { type: value === undefined ? "boolean" : "string" };
  try {
    return parseArgs({ args, options, allowPositionals: true, tokens: true }).tokens;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // Node's advice on an unknown option is about operands that start with a dash.
    const cause = code === "ERR_PARSE_ARGS_UNKNOWN_OPTION" ? message.split(". ")[0] : message;
    throw misuse((cause ?? message).replace(/\s+/g, " ").replace(/\.$/, ""));
  }
}
