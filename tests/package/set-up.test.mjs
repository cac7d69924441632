import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

/** What a build prints on a machine that has only `programs`, given as shell scripts, and an empty cache. */
function failureWith(t, programs) {
  const folder = mkdtempSync(join(tmpdir(), "changelens-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, script] of Object.entries(programs))
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const { status, stderr } = spawnSync(process.execPath, ["--import", "tsx", "tools/build.ts", "wasm"], {
    env: { PATH: folder, CHANGELENS_CACHE: join(folder, "cache") },
    encoding: "utf8",
  });
  assert.equal(status, 1);
  assert.doesNotMatch(stderr, /^\s+at /m);
  return stderr.trim().split("\n").at(-1);
}

const FAILS_AT_WORK = '[ "$1" = --version ] && echo 1.0.0';

test("with no Rust, the build says what to install", (t) => {
  assert.match(failureWith(t, {}), /^changelens: Building needs Rust.*rustup/);
});

test("where the wasm target cannot be added, the build says what to try", (t) => {
  assert.match(failureWith(t, { rustup: FAILS_AT_WORK }), /`rustup target add wasm32\S+` failed.*network/);
});
