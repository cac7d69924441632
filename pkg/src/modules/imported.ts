import module from "#wasm-module";

/** Cloudflare Workers may not compile bytes, so there the binary is imported, already compiled. */
export default function compile(): WebAssembly.Module {
  return module;
}
