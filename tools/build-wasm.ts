/** Rust to a WebAssembly binary. */

import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

import { digest } from "./digest.js";
import { run, rustToolchain, WASM_TARGET } from "./toolchain.js";

const TARGET_DIR = resolve("target/wasm");
const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "simd",
  "reference-types",
  "multivalue",
  "mutable-globals",
];
const OPTIMISE = [
  "-O3",
  // Inlining large functions into one costs the engine's optimiser more than the calls do.
  "--one-caller-inline-max-function-size=40",
  // The stack lies lowest and never fills, so offsets can be folded into loads.
  "--low-memory-unused",
  // Packing would cut the weights into many segments, which compress 10 KiB worse.
  "--skip-pass=memory-packing",
  // Like functions then lie together, and compress better.
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
  ...FEATURES.map((feature) => `--enable-${feature}`),
];

const compiled = (profile: string): string => join(TARGET_DIR, WASM_TARGET, profile, "changelens_wasm.wasm");

export const wasmFiles = {
  unoptimised: compiled("small"),
  /** What the package is built from: the last binary, quick or optimised. */
  binary: resolve("target/changelens.wasm"),
};

const RUST_FLAGS = [
  "-Ctarget-feature=+simd128",
  // Only regex-lite recurses, and the deepest pattern that it accepts takes 24 KiB.
  "-Clink-arg=-zstack-size=65536",
  // The file and line of each possible panic take 12 KiB, and would carry this machine's folders into the package.
  "-Zlocation-detail=none",
];

/** wasm-opt is slow, so it is skipped where its input has not changed. */
function optimise(input: string): string {
  const [output, stamp] = [join(TARGET_DIR, "optimised.wasm"), join(TARGET_DIR, "optimised.sha256")];
  const wanted = digest(input) + OPTIMISE.join();
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return output;
  run(process.execPath, ["node_modules/binaryen/bin/wasm-opt", ...OPTIMISE, input, "-o", output]);
  writeFileSync(stamp, wanted);
  return output;
}

/** A quick binary gives the same results as the optimised one, but is larger and slower. */
export function buildWasm(quick: boolean): void {
  const profile = quick ? "quick" : "small";
  const flags = ["--package", "changelens-wasm", "--target", WASM_TARGET, "--profile", profile];
  run("cargo", ["build", "--locked", ...flags, "--target-dir", TARGET_DIR], {
    ...rustToolchain(),
    // Lets a stable compiler take the -Z flag.
    RUSTC_BOOTSTRAP: "1",
    CARGO_ENCODED_RUSTFLAGS: RUST_FLAGS.join("\x1f"),
  });
  mkdirSync("target", { recursive: true });
  copyFileSync(quick ? compiled(profile) : optimise(compiled(profile)), wasmFiles.binary);
}
