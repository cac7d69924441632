#!/usr/bin/env node

import { readArguments } from "./arguments.js";
import type { Outcome } from "./command.js";
import { COMMANDS } from "./commands/index.js";
import { printable } from "./formats/printable.js";
import { commandHelp, generalHelp } from "./help.js";
import { write } from "./output.js";
import { failureOf, STATUS } from "./status.js";
import { ownVersion } from "./version.js";

async function run(args: string[]): Promise<Outcome> {
  const invocation = readArguments(args, COMMANDS);
  if (invocation.action === "run") return invocation.command.run(invocation.request);
  const done = (text: string): Outcome => ({ output: [text], status: STATUS.ok, remarks: [] });
  if (invocation.action === "version") return done(`${ownVersion()}\n`);
  return done(invocation.command ? commandHelp(invocation.command) : generalHelp(COMMANDS));
}

const say = (remark: string): void =>
  console.error(printable(`changelens: ${remark.replace(/\n\s*/g, " ")}`));

try {
  const { output, status, remarks } = await run(process.argv.slice(2));
  await write(output);
  remarks.forEach(say);
  process.exitCode = status;
} catch (error) {
  const { message, status } = failureOf(error);
  say(message);
  process.exitCode = status;
}
