/** Reads one hostile shape at each of the sizes that the arguments give: CALL SHAPE BYTES… */

import { writeSync } from "node:fs";

import { CALLS } from "../calls.js";
import { SHAPES } from "../shapes.js";
import { stopwatch } from "../stopwatch.js";
import { wasmMemory } from "./memory.js";

export interface Reading {
  bytes: number;
  ms: number;
  peak: number;
}

const [callName = "", shapeName = "", ...sizes] = process.argv.slice(2);
const [call, shape] = [CALLS[callName], SHAPES[shapeName]];
if (!call || !shape) throw new Error(`Unknown call "${callName}" or shape "${shapeName}".`);

function time(run: () => unknown): number {
  const elapsed = stopwatch();
  run();
  return elapsed();
}

for (const [index, size] of sizes.entries()) {
  // Decoded from bytes, the string is flat, as one read from a file is.
  const utf8 = Buffer.from(shape(Number(size)));
  const text = utf8.toString();
  const runs = [time(() => call(text))];
  const { peak } = wasmMemory();
  // The first size is run for longer, since its first runs are of code that is not yet optimised.
  const budget = index === 0 ? 3000 : 500;
  while (runs.length < 3 && runs.reduce((sum, ms) => sum + ms) < budget) runs.push(time(() => call(text)));
  // Written at once, since the next size may never finish.
  writeSync(1, `${JSON.stringify({ bytes: utf8.length, ms: Math.min(...runs), peak } satisfies Reading)}\n`);
}
