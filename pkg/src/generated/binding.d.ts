import type { Message } from "../wire.js";

export interface Binding {
  initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
  parse(utf8: Uint8Array, options: unknown[] | undefined): Message;
  classify(utf8: Uint8Array): Message;
  upgrade(utf8: Uint8Array, lengths: Uint32Array, options: (unknown[] | undefined)[]): Message;
  releaseNotes(utf8: Uint8Array, version: Uint8Array): Message;
  compareVersions(a: string, b: string): number;
}

/** wasm-bindgen's glue, which tools/build-package.ts wraps so that each call gives a fresh copy. */
export default function createBinding(): Binding;
