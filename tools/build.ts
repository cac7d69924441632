/** Builds everything, or the parts that the arguments name. Each part needs those before it. */

import { buildExtension } from "./build-extension.js";
import { buildPackage } from "./build-package.js";
import { buildWasm } from "./build-wasm.js";
import { buildWww } from "./build-www.js";
import { fail } from "./toolchain.js";

const parts: Record<string, () => void | Promise<void>> = {
  wasm: buildWasm,
  package: buildPackage,
  www: buildWww,
  extension: buildExtension,
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in parts));
if (unknown) fail(`Unknown part "${unknown}"; expected ${Object.keys(parts).join(", ")}.`);
for (const [name, buildPart] of Object.entries(parts)) {
  if (wanted.length === 0 || wanted.includes(name)) await buildPart();
}
