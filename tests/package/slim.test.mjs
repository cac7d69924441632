import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

import * as embedded from "changelens";

const require = createRequire(import.meta.url);
const binary = readFileSync(require.resolve("changelens/changelens.wasm"));
const TEXT = "## 1.0.0\n\n- Fixed a crash\n";

/** A copy that has not been given a binary. */
function fresh() {
  delete require.cache[require.resolve("changelens/slim")];
  return require("changelens/slim");
}

const response = (init) => new Response(binary, { headers: { "content-type": "application/wasm" }, ...init });

test("it exports what the main entry point does, and init", () => {
  assert.deepEqual(Object.keys(fresh()).sort(), [...Object.keys(embedded), "init"].sort());
});

const sources = {
  "a Response": () => response(),
  "a promise of a Response": async () => response(),
  "a Uint8Array": () => binary,
  "an ArrayBuffer": () => new Uint8Array(binary).buffer,
  "a compiled module": () => new WebAssembly.Module(binary),
};
for (const [name, source] of Object.entries(sources)) {
  test(`init takes ${name}`, async () => {
    const { init, parse } = fresh();
    await init(source());
    assert.deepEqual(parse(TEXT), embedded.parse(TEXT));
  });
}

test("a call before init says what to do, and works after it", async () => {
  const { init, parse } = fresh();
  assert.throws(() => parse(TEXT), /await init\(wasm\)/);
  await init(binary);
  assert.deepEqual(parse(TEXT), embedded.parse(TEXT));
});

test("init refuses what is not the binary, and keeps the one it has", async () => {
  const { init, parse } = fresh();
  await init(binary);
  await assert.rejects(init("changelens.wasm"), /a Response such as fetch\(url\).*not a string/);
  await assert.rejects(init(), /not undefined/);
  await assert.rejects(init(response({ status: 404 })), /404/);
  await assert.rejects(init(Buffer.from("<!doctype html>")), WebAssembly.CompileError);
  assert.deepEqual(parse(TEXT), embedded.parse(TEXT));
});

test("init refuses the binary of another build", async () => {
  // The last byte is part of the fingerprint.
  const other = Buffer.concat([binary.subarray(0, -1), Buffer.from("x")]);
  await assert.rejects(fresh().init(other), /not the changelens\.wasm of this version/);
});
