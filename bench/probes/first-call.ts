/** Imports the package and parses standard input; then parses it again as often as the argument says. */

import { readFileSync } from "node:fs";

import { stopwatch } from "../stopwatch.js";
import { wasmMemory } from "./memory.js";

export interface FirstCall {
  importMs: number;
  callMs: number;
  initial: number;
  peak: number;
  peakAfterRepeats: number;
}

const text = readFileSync(0, "utf8");
const importing = stopwatch();
const { parse } = await import("changelens");
const importMs = importing();
const calling = stopwatch();
parse(text);
const first = { importMs, callMs: calling(), ...wasmMemory() };
for (let left = Number(process.argv[2]); left > 0; left--) parse(text);
console.log(JSON.stringify({ ...first, peakAfterRepeats: wasmMemory().peak } satisfies FirstCall));
