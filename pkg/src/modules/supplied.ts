import fingerprint from "#wasm-fingerprint";

import { refusal } from "../errors.js";

let supplied: WebAssembly.Module | undefined;

export function supply(module: WebAssembly.Module): void {
  // Another version's binary, left in a cache or a public folder, could start and give wrong results.
  if (WebAssembly.Module.customSections(module, fingerprint).length === 0)
    throw refusal("wrong-binary", "this binary is not the changelens.wasm of this version of the package");
  supplied = module;
}

/** The binary is whatever the caller gave to `init`. */
export default function compile(): WebAssembly.Module {
  if (!supplied) throw refusal("not-initialised", 'await init(wasm) before using "changelens/slim"');
  return supplied;
}
