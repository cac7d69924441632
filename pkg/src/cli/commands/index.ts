import type { Command } from "../command.js";
import { actionCommand } from "./action.js";
import { checkCommand } from "./check.js";
import { classifyCommand } from "./classify.js";
import { depsCommand } from "./deps.js";
import { nextCommand } from "./next.js";
import { notesCommand } from "./notes.js";
import { parseCommand } from "./parse.js";
import { upgradeCommand } from "./upgrade.js";

/** In the order that the help lists them. */
export const COMMANDS: readonly Command[] = [
  depsCommand,
  upgradeCommand,
  parseCommand,
  notesCommand,
  classifyCommand,
  checkCommand,
  nextCommand,
  actionCommand,
];
