/** Checks that the package's binary, or the one in the argument, is small and has been through wasm-opt. */

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { wasmFiles } from "./build-wasm.js";
import { fail } from "./toolchain.js";

const LIMIT_KIB = 350;
const HEADER_BYTES = 8;
const CODE_SECTION = 10;

/** The bytes of code alone: stripping names makes a file smaller too, but only optimising shrinks this. */
function codeSize(binary: Buffer): number {
  for (let at = HEADER_BYTES; at < binary.length;) {
    const id = binary.readUInt8(at++);
    let size = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = binary.readUInt8(at++);
      size |= (byte & 0x7f) << shift;
    }
    if (id === CODE_SECTION) return size;
    at += size;
  }
  return fail("The binary has no code.");
}

const binary = readFileSync(process.argv[2] ?? "pkg/dist/changelens.wasm");
const kib = gzipSync(binary, { level: 9 }).length / 1024;
const [before, after] = [codeSize(readFileSync(wasmFiles.unoptimised)), codeSize(binary)];
console.log(
  `${binary.length} bytes, ${kib.toFixed(1)} KiB gzipped; code: ${before} bytes from cargo, ${after} now.`,
);

if (after >= before) fail("wasm-opt has not run on the binary: its code is no smaller than cargo's.");
if (kib > LIMIT_KIB) fail(`The binary is ${kib.toFixed(1)} KiB gzipped, over the limit of ${LIMIT_KIB} KiB.`);
