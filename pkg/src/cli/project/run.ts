/** Runs another program, never through a shell. */

import { execFile, type ExecFileOptions } from "node:child_process";

import { decodeLoosely } from "../../files/decode.js";

const TIMEOUT = 60_000;
const MAX_OUTPUT = 128 << 20;

/** Its standard output. It rejects with the first line of the program's complaint. */
export function run(program: string, args: string[], options: Pick<ExecFileOptions, "cwd" | "env"> = {}) {
  const settings = { ...options, encoding: "buffer", timeout: TIMEOUT, maxBuffer: MAX_OUTPUT } as const;
  return new Promise<string>((resolve, reject) => {
    const child = execFile(program, args, settings, (error, stdout, stderr) => {
      if (error === null) return resolve(decodeLoosely(stdout) ?? stdout.toString());
      const lines = stderr.toString().trim().split(/\r?\n/);
      const complaint = lines.find((line) => /error|fatal/i.test(line)) ?? lines[0];
      // An address in it may hold a password.
      const said = complaint?.replace(/\/\/[^/\s]*@/g, "//").slice(0, 200);
      if (error.code === "ENOENT") reject(new Error(`${program} is not installed`));
      else
        reject(new Error(error.killed ? `${program} did not answer in time` : said || `${program} failed`));
    });
    // It must not wait for a password.
    child.stdin?.end();
  });
}
