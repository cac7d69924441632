import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";

export const manifest = JSON.parse(readFileSync("package.json", "utf8"));
export const CLI = resolve(manifest.bin.changelens);

export const CHANGELOG = `## 1.2.0 - 2024-03-14
### Removed
- Removed the \`--knob\` flag (#9)
### Fixed
- Oil the dial (#8, @user-a)
## 1.1.0
### Added
- A dial
## 1.0.0
### Added
- A knob
`;

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "changelens-cli-")));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Resolves when the program has ended. It inherits no environment, so that CI's own cannot change a result. */
export async function execute(program, args, { cwd, input = "", env = {} }) {
  const child = spawn(program, args, { cwd, env });
  // A refusal may come before the input is read.
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { stdout, stderr, status };
}

/** A new folder with these files, and ways to use the command line in it. */
export function project(files = {}) {
  const cwd = mkdtempSync(join(scratch, "project-"));
  const write = (contents) => {
    for (const [path, content] of Object.entries(contents)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), content);
    }
  };
  /** `args` is a list, or a line to split at its spaces. */
  const run = (args, options) =>
    execute(process.execPath, [CLI, ...(Array.isArray(args) ? args : args.split(" "))], { cwd, ...options });
  write(files);
  return {
    cwd,
    write,
    run,
    read: (path) => readFileSync(join(cwd, path), "utf8"),
    json: async (args, options) => JSON.parse((await run(args, options)).stdout),
    /** Each case is the arguments, the exit status, and what the one line on standard error says. */
    async refuses(cases, options) {
      for (const [args, status, cause] of cases) {
        const result = await run(args, options);
        assert.equal(result.status, status, `${args}: ${result.stderr}`);
        assert.match(result.stderr, /^changelens: .*\n$/);
        assert.match(result.stderr, cause);
      }
    },
  };
}
