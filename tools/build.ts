/**
 * Builds everything, or the parts that the arguments name. Each part needs those before it, `types` aside.
 * `--quick` spares the minutes that optimising the WebAssembly takes.
 */

import { parseArgs } from "node:util";

import { buildExtension } from "./build-extension.js";
import { buildPackage } from "./build-package.js";
import { buildTypes } from "./build-types.js";
import { buildWasm } from "./build-wasm.js";
import { buildWww } from "./build-www.js";
import { fail } from "./toolchain.js";

const { values, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: "boolean", default: false } },
});

const parts: Record<string, () => void | Promise<void>> = {
  wasm: () => buildWasm(values.quick),
  package: buildPackage,
  types: buildTypes,
  www: buildWww,
  extension: buildExtension,
};

const unknown = wanted.find((name) => !(name in parts));
if (unknown) fail(`Unknown part "${unknown}"; expected ${Object.keys(parts).join(", ")}.`);
const chosen = Object.entries(parts).filter(([name]) => wanted.length === 0 || wanted.includes(name));
for (const [index, [name, buildPart]] of chosen.entries()) {
  console.error(`[${index + 1}/${chosen.length}] Building ${name}`);
  await buildPart();
}
