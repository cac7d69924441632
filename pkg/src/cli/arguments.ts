/** The command line to a checked request. */

import { parseArgs } from "node:util";

import type { Filter, Kind } from "../api.js";
import { misuse } from "./status.js";

const text = { type: "string" } as const;
const texts = { type: "string", multiple: true } as const;
const flag = { type: "boolean" } as const;
const OPTIONS = {
  from: text,
  to: text,
  uses: texts,
  package: text,
  "max-length": text,
  kind: texts,
  breaking: flag,
  security: flag,
  sig: texts,
  scope: texts,
  author: texts,
  words: texts,
  json: flag,
  markdown: flag,
  "fail-on": texts,
  repository: text,
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

const LISTING = ["kind", "breaking", "security", "sig", "scope", "author", "words", "fail-on", "repository"];
/** What each command takes besides a format. */
const COMMANDS = {
  upgrade: [...LISTING, "from", "to", "uses", "package", "max-length"],
  parse: LISTING,
  notes: [] as string[],
  classify: ["fail-on"],
};
const CONDITIONS = ["breaking", "security", "touches"] as const;

export type Condition = (typeof CONDITIONS)[number];

export interface Request {
  command: keyof typeof COMMANDS;
  operands: string[];
  format: "text" | "json" | "markdown";
  range: { from: string | undefined; to: string | undefined; package: string | undefined };
  uses: string[];
  maxLength: number | undefined;
  filter: Filter;
  failOn: Condition[];
  repository: string | undefined;
}

const commaList = (values: string[] = []): string[] => values.flatMap((value) => value.split(","));

export function readArguments(args: string[]): Request | "help" | "version" {
  const { values, tokens } = tokenise(args);
  const { operands, uses } = splitOperands(tokens);
  const command = operands.shift();
  if (values.help || command === "help" || args.length === 0) return "help";
  if (values.version && command === undefined) return "version";
  if (command === undefined || !Object.hasOwn(COMMANDS, command)) {
    const given = command === undefined ? "no command" : `unknown command "${command}"`;
    throw misuse(`${given}; expected ${Object.keys(COMMANDS).join(", ")}`);
  }
  const allowed = ["json", "markdown", ...COMMANDS[command as Request["command"]]];
  const stray = Object.keys(values).find((name) => !allowed.includes(name));
  if (stray !== undefined) throw misuse(`${command} takes no --${stray}`);
  if (values.json && values.markdown) throw misuse("choose one of --json and --markdown");

  const maxLength = values["max-length"];
  if (maxLength !== undefined && !(values.markdown && /^\d+$/.test(maxLength)))
    throw misuse("--max-length takes a whole number, and goes with --markdown");
  const failOn = commaList(values["fail-on"]) as Condition[];
  const unknown = failOn.find((condition) => !CONDITIONS.includes(condition));
  if (unknown !== undefined) throw misuse(`--fail-on takes ${CONDITIONS.join(", ")}, not "${unknown}"`);
  if (failOn.includes("touches") && uses.length === 0) throw misuse("--fail-on touches needs upgrade --uses");

  return {
    command: command as Request["command"],
    operands,
    format: values.json ? "json" : values.markdown ? "markdown" : "text",
    range: { from: values.from, to: values.to, package: values.package },
    uses,
    maxLength: maxLength === undefined ? undefined : Number(maxLength),
    filter: {
      kind: commaList(values.kind) as Kind[],
      breaking: values.breaking,
      security: values.security,
      sig: commaList(values.sig),
      scope: commaList(values.scope),
      author: commaList(values.author),
      words: values.words,
    },
    failOn,
    repository: values.repository,
  };
}

function tokenise(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true, tokens: true });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // Node's advice on an unknown option is about operands that start with a dash.
    const cause = code === "ERR_PARSE_ARGS_UNKNOWN_OPTION" ? message.split(". ")[0] : message;
    throw misuse((cause ?? message).replace(/\s+/g, " ").replace(/\.$/, ""));
  }
}

/** `--uses` takes the operands after it, so that a shell's `*.yaml` works. */
function splitOperands(tokens: ReturnType<typeof tokenise>["tokens"]): {
  operands: string[];
  uses: string[];
} {
  const operands: string[] = [];
  const uses: string[] = [];
  let list = operands;
  for (const token of tokens) {
    if (token.kind !== "positional")
      list = token.kind === "option" && token.name === "uses" ? uses : operands;
    if (token.kind === "positional") list.push(token.value);
    else if (token.kind === "option" && token.name === "uses") uses.push(token.value);
  }
  return { operands, uses };
}
