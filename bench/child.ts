/** Runs a measurement in a fresh Node process, with no TypeScript loader to slow it. */

import { spawnSync } from "node:child_process";

import { buildSync } from "esbuild";

export interface Outcome<Report> {
  /** One for each line that the process printed before it ended. */
  reports: Report[];
  failure: string | undefined;
}

/** Compiles `bench/probes/NAME.ts`, and returns a function that runs it. */
export function probe<Report>(
  name: string,
  seconds: number,
): (args: string[], input?: string) => Outcome<Report> {
  const outfile = `target/bench/${name}.mjs`;
  buildSync({
    entryPoints: [`bench/probes/${name}.ts`],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  return (args, input = "") => {
    const { stdout, stderr, status, signal } = spawnSync(process.execPath, [outfile, ...args], {
      input,
      encoding: "utf8",
      timeout: seconds * 1000,
    });
    const lines = stdout.split("\n").filter(Boolean);
    const cause =
      /^(?:panicked at|FATAL ERROR|\w*Error\b).{0,120}/m.exec(stderr)?.[0] ?? `exit ${signal ?? status}`;
    return {
      reports: lines.map((line) => JSON.parse(line) as Report),
      failure: status === 0 ? undefined : signal === "SIGTERM" ? `over ${seconds} s` : cause,
    };
  };
}
