/** Links the core into tests/no-std, whose own panic handler would clash with that of `std`. */

import { spawnSync } from "node:child_process";

import { fail, run, rustToolchain, WASM_TARGET } from "./toolchain.js";

const MANIFEST = ["--manifest-path", "tests/no-std/Cargo.toml"];
const CRATE = ["--quiet", ...MANIFEST, "--target-dir", "target/no-std"];
const build = (features: string): string[] => [
  "build",
  ...CRATE,
  "--target",
  WASM_TARGET,
  "--features",
  features,
];

const env = rustToolchain();
for (const features of ["", "serde"]) run("cargo", build(features), env);

// `patterns` does need `std`, so it shows that the clash would be noticed.
const { stderr } = spawnSync("cargo", build("changelens/patterns"), { env, encoding: "utf8" });
if (!stderr.includes("duplicate lang item")) fail(`This check no longer notices \`std\`.\n${stderr}`);

// The crate is outside the workspace, which would give its dependencies `std`, so `npm run lint` misses it.
run("cargo", ["fmt", "--check", ...MANIFEST]);
run("cargo", ["clippy", ...CRATE, "--all-features", "--", "-D", "warnings"]);
console.log("The core links without std, with and without serde.");
