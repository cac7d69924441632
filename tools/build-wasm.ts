/** Rust to an optimised binary and its glue. */

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

import { run, wasmToolchain } from "./toolchain.js";

/** Under target/, since wasm-pack writes a .gitignore there that would empty the npm tarball. */
const OUT = resolve("target/wasm-pack");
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
  // Laying out the control flow afresh, and a second round, take half a kilobyte off.
  "--flatten",
  "--rereloop",
  "-O3",
  "-O3",
  // Inlining large functions into one costs the engine's optimiser more than the calls do.
  "--one-caller-inline-max-function-size=40",
  // The stack lies lowest and never fills, so offsets can be folded into loads.
  "--low-memory-unused",
  "--zero-filled-memory",
  // Like functions then lie together, and compress better.
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
  ...FEATURES.map((feature) => `--enable-${feature}`),
];

export const wasmFiles = {
  unoptimised: `${OUT}/changelens_bg.wasm`,
  binary: `${OUT}/optimised.wasm`,
  glue: `${OUT}/changelens.js`,
};

function rustFlags(): string[] {
  // Panic messages name source files, and would carry this machine's folders into the package.
  const registries = join(process.env["CARGO_HOME"] ?? join(homedir(), ".cargo"), "registry", "src");
  return [
    "-Ctarget-feature=+simd128",
    // Only regex-lite recurses, and the deepest pattern that it accepts takes 24 KiB.
    "-Clink-arg=-zstack-size=65536",
    // Inlining less than the default keeps the binary within its budget, for about a tenth of the speed.
    "-Cllvm-args=-inline-threshold=20",
    "-Cllvm-args=-inlinehint-threshold=35",
    // Copying loop heads adds over a kilobyte, and no speed.
    "-Cllvm-args=-rotation-max-header-size=0",
    // So do strength reduction and hoisting partly redundant code, which the engine's own optimiser redoes.
    "-Cllvm-args=-disable-lsr",
    "-Cllvm-args=-enable-pre=false",
    `--remap-path-prefix=${registries}=`,
    ...(existsSync(registries) ? readdirSync(registries) : []).map(
      (name) => `--remap-path-prefix=${join(registries, name)}=`,
    ),
  ];
}

export function buildWasm(): void {
  const flags = [
    "--target",
    "web",
    "--mode",
    "no-install",
    "--no-pack",
    "--no-typescript",
    "--out-name",
    "changelens",
    "--out-dir",
    OUT,
  ];
  run("wasm-pack", ["--quiet", "build", "pkg/wasm", ...flags], {
    ...wasmToolchain(),
    CARGO_TARGET_DIR: resolve("target/wasm"),
    CARGO_ENCODED_RUSTFLAGS: rustFlags().join("\x1f"),
  });

  // wasm-opt is the slow step, so it is skipped where its input has not changed.
  const stamp = `${OUT}/optimised.sha256`;
  const input = createHash("sha256")
    .update(readFileSync(wasmFiles.unoptimised))
    .update(OPTIMISE.join())
    .digest("hex");
  if (existsSync(wasmFiles.binary) && existsSync(stamp) && readFileSync(stamp, "utf8") === input) return;
  run(process.execPath, [
    "node_modules/binaryen/bin/wasm-opt",
    ...OPTIMISE,
    wasmFiles.unoptimised,
    "-o",
    wasmFiles.binary,
  ]);
  writeFileSync(stamp, input);
}
