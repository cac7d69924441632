/** Finds or installs what building the WebAssembly needs, in a cache outside the checkout. */

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

const cache =
  process.env["CHANGELENS_CACHE"] ??
  join(process.env["XDG_CACHE_HOME"] ?? join(homedir(), ".cache"), "changelens");
const condaPrefix = join(cache, "rust");
const toolsRoot = join(cache, "tools");

export function run(command: string, args: string[], env: NodeJS.ProcessEnv = process.env): void {
  // Standard output is kept clear, since `npm pack --json` prints to it.
  const { status, error } = spawnSync(command, args, { stdio: ["ignore", 2, 2], env });
  if (status !== 0)
    throw new Error(`${command} ${args.join(" ")} failed${error ? `: ${error.message}` : ""}`);
}

/** What the command prints, or undefined if it is missing or fails. */
function ask(command: string, args: string[], env: NodeJS.ProcessEnv): string | undefined {
  const { status, stdout } = spawnSync(command, args, { encoding: "utf8", env });
  return status === 0 ? stdout.trim() : undefined;
}

function withPath(env: NodeJS.ProcessEnv, folder: string): NodeJS.ProcessEnv {
  return { ...env, PATH: [folder, env["PATH"]].join(delimiter) };
}

function hasTarget(env: NodeJS.ProcessEnv): boolean {
  return existsSync(ask("rustc", ["--print", "target-libdir", "--target", TARGET], env) ?? "");
}

function withWasmTarget(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const conda = withPath(env, join(condaPrefix, "bin"));
  if (hasTarget(env)) return env;
  if (hasTarget(conda)) return conda;
  if (ask("micromamba", ["--version"], env)) {
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`, "wasm-pack"];
    run("micromamba", [
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      condaPrefix,
      "--channel",
      "conda-forge",
      ...packages,
    ]);
    return conda;
  }
  if (ask("rustup", ["--version"], env)) {
    run("rustup", ["target", "add", TARGET]);
    return env;
  }
  throw new Error(
    `Building needs Rust with the ${TARGET} target. Install rustup (https://rustup.rs) and try again.`,
  );
}

/** An environment in which `wasm-pack build` works with no download. */
export function wasmToolchain(): NodeJS.ProcessEnv {
  const env = withPath(withWasmTarget(process.env), join(toolsRoot, "bin"));
  const install = (crate: string, ...flags: string[]): void => {
    console.error(`Installing ${crate} into ${toolsRoot}. This takes a few minutes, once.`);
    run("cargo", ["install", crate, "--quiet", "--root", toolsRoot, ...flags], env);
  };
  const bindgen = /^wasm-bindgen = "=(.+)"$/m.exec(readFileSync("pkg/wasm/Cargo.toml", "utf8"))?.[1] ?? "";
  if (!ask("wasm-pack", ["--version"], env)) install("wasm-pack");
  if (ask("wasm-bindgen", ["--version"], env) !== `wasm-bindgen ${bindgen}`)
    install("wasm-bindgen-cli", "--version", bindgen, "--force");
  return env;
}
