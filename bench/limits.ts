/**
 * npm run bench:limits -- [--mb 1] [--seconds 60] [--call parse] [PART-OF-A-SHAPE'S-NAME…]
 *
 * Reads each hostile shape at 1x and 10x. Linear code takes about ten times the time and memory.
 */

import { parseArgs } from "node:util";

import { CALLS } from "./calls.js";
import { probe } from "./child.js";
import type { Reading } from "./probes/shape.js";
import { SHAPES } from "./shapes.js";
import { megabytes, milliseconds, startTable, times } from "./table.js";

/** Quadratic code grows 100 times; caches and the garbage collector take linear code some way past 10. */
const SUPERLINEAR = 30;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    mb: { type: "string", default: "1" },
    seconds: { type: "string", default: "60" },
    call: { type: "string", default: "parse" },
  },
});
const size = Number(values.mb) * 1e6;
const names = Object.keys(SHAPES).filter(
  (name) => positionals.length === 0 || positionals.some((part) => name.includes(part)),
);
if (names.length === 0) throw new Error(`No shape's name holds ${positionals.join(" or ")}.`);
if (!(size > 0)) throw new Error(`--mb must be a positive number, not "${values.mb}".`);
if (!(values.call in CALLS)) throw new Error(`--call must be one of ${Object.keys(CALLS).join(", ")}.`);

const read = probe<Reading>("shape", Number(values.seconds));
const row = startTable(
  `${values.call} on ${values.mb} MB (1x) and ten times that, in Node ${process.version}`,
  names,
  ["Shape", "1x ms", "10x ms", "Growth", "1x wasm MB", "10x wasm MB", "Of input"],
);

const faults = new Map<string, string>();
for (const name of names) {
  const { reports, failure } = read([values.call, name, String(size), String(size * 10)]);
  const [small, large] = reports;
  if (!small || !large) {
    row(name, small ? milliseconds(small.ms) : "failed", "failed", "", small ? megabytes(small.peak) : "");
    faults.set(name, `${failure} at ${small ? "10x" : "1x"}`);
    continue;
  }
  const growth = { time: large.ms / small.ms, memory: large.peak / small.peak };
  row(
    name,
    milliseconds(small.ms),
    milliseconds(large.ms),
    times(growth.time),
    megabytes(small.peak),
    megabytes(large.peak),
    times(large.peak / large.bytes),
  );
  for (const [what, ratio] of Object.entries(growth)) {
    if (ratio > SUPERLINEAR) faults.set(name, `${what} grows ${times(ratio)}`);
  }
}

console.log(`\n${names.length - faults.size} of ${names.length} shapes are linear.`);
for (const [name, fault] of faults) console.log(`- ${name}: ${fault}`);
process.exitCode = faults.size > 0 ? 1 : 0;
