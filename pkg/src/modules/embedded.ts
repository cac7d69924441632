import base64 from "#wasm-base64";

/** The binary is embedded, so that no bundler needs a plugin and no caller an `init()`. */
export default function compile(): WebAssembly.Module {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new WebAssembly.Module(bytes);
}
