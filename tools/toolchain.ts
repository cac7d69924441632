/** Finds or installs what building the WebAssembly needs, in a cache outside the checkout. */

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

export const cache = resolve(
  process.env["CHANGELENS_CACHE"] ||
    join(process.env["XDG_CACHE_HOME"] || join(homedir(), ".cache"), "changelens"),
);
const condaPrefix = join(cache, "rust");

/** Ends with one message: a stack trace would only bury what the failing tool has printed. */
export function fail(message: string): never {
  console.error(`\nchangelens: ${message}`);
  process.exit(1);
}

/** Runs the command, and if it fails, ends with `advice`. */
export function run(
  command: string,
  args: string[],
  env: NodeJS.ProcessEnv = process.env,
  advice = "Its messages are above.",
): void {
  // Standard output is kept clear, since `npm pack --json` prints to it.
  const { status, error } = spawnSync(command, args, { stdio: ["ignore", 2, 2], env });
  if (error) fail(`${command} could not be run: ${error.message}`);
  if (status !== 0) fail(`\`${[command, ...args.slice(0, 3)].join(" ")}\` failed. ${advice}`);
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
  return existsSync(ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], env) ?? "");
}

/** An environment whose Rust has the wasm target. */
export function rustToolchain(): NodeJS.ProcessEnv {
  const env = process.env;
  const conda = withPath(env, join(condaPrefix, process.platform === "win32" ? "Library/bin" : "bin"));
  if (hasTarget(env)) return env;
  if (hasTarget(conda)) return conda;
  const advice = `Check the network and try again, or give your Rust the ${WASM_TARGET} target yourself.`;
  if (ask("micromamba", ["--version"], env)) {
    console.error(`Installing Rust ${CONDA_RUST} with the ${WASM_TARGET} target into ${condaPrefix}, once.`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    const flags = ["--yes", "--quiet", "--prefix", condaPrefix, "--channel", "conda-forge"];
    run("micromamba", ["create", ...flags, ...packages], env, advice);
    return conda;
  }
  if (ask("rustup", ["--version"], env)) {
    run("rustup", ["target", "add", WASM_TARGET], env, advice);
    return env;
  }
  return fail(
    `Building needs Rust with the ${WASM_TARGET} target. Install rustup (https://rustup.rs) and try again.`,
  );
}
