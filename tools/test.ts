/** Runs each `*.test.mjs` under tests/, or those whose path holds one of the arguments. */

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";

const wanted = process.argv.slice(2);
const files = readdirSync("tests", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".test.mjs") && !file.includes("node_modules"))
  .filter((file) => wanted.length === 0 || wanted.some((part) => file.includes(part)))
  .map((file) => join("tests", file));
if (files.length === 0) throw new Error(`No test file matches ${wanted.join(", ")}.`);

const args = ["--import", "tsx", "--test", "--test-reporter=spec", ...files];
process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;
