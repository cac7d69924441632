#!/usr/bin/env node

import { readFileSync } from "node:fs";

import { readArguments } from "./arguments.js";
import { COMMANDS, type Outcome } from "./commands.js";
import { HELP } from "./help.js";
import { write } from "./output.js";
import { Failure, STATUS } from "./status.js";
import { neutralise } from "./terminal.js";

function ownVersion(): string {
  const manifest = readFileSync(new URL("../../package.json", import.meta.url), "utf8");
  return `${(JSON.parse(manifest) as { version: string }).version}\n`;
}

async function run(args: string[]): Promise<Outcome> {
  try {
    const request = readArguments(args);
    if (typeof request === "object") return await COMMANDS[request.command](request);
    return { output: [request === "help" ? HELP : ownVersion()], status: STATUS.ok, remarks: [] };
  } catch (error) {
    if (error instanceof Failure) return { output: [], status: error.status, remarks: [error.message] };
    // The package refuses a text past its limits with a RangeError, and a wrong option with another.
    if (!(error instanceof Error && error.message.startsWith("changelens: "))) throw error;
    const remark = error.message.replace(/^changelens: /, "").replace(/^option "(\w+)"/, "--$1");
    return {
      output: [],
      status: error instanceof RangeError ? STATUS.input : STATUS.usage,
      remarks: [remark],
    };
  }
}

const { output, status, remarks } = await run(process.argv.slice(2));
process.exitCode = status;
await write(output);
for (const remark of remarks) console.error(`changelens: ${neutralise(remark).replaceAll("\n", " ")}`);
