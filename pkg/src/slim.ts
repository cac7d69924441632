/** `changelens/slim`: the whole API, less the embedded binary. */

import { mistake } from "./arguments.js";
import { supply } from "./modules/supplied.js";

export * from "./api.js";

/**
 * Gives this entry point its binary, `changelens/changelens.wasm`. Await it once; every other call is then
 * synchronous. A `Response` is compiled as it arrives, and must have the type `application/wasm`.
 *
 * @throws If `wasm` cannot be compiled, or comes from another version of the package.
 */
export async function init(
  wasm: Response | ArrayBuffer | Uint8Array | WebAssembly.Module | PromiseLike<Response>,
): Promise<void> {
  supply(await compile(await wasm));
}

function compile(wasm: unknown): WebAssembly.Module | Promise<WebAssembly.Module> {
  // Not `instanceof`, which fails for a value from another realm, as under Jest.
  const type = Object.prototype.toString.call(wasm).slice("[object ".length, -1);
  if (type === "WebAssembly.Module") return wasm as WebAssembly.Module;
  if (type === "Response") return WebAssembly.compileStreaming(wasm as Response);
  if (type === "ArrayBuffer" || ArrayBuffer.isView(wasm)) return WebAssembly.compile(wasm as BufferSource);
  throw mistake("wasm", "a Response such as fetch(url), bytes or a WebAssembly.Module", wasm);
}
