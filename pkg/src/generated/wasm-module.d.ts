/** The file changelens.wasm, as a runtime that imports WebAssembly gives it. */
declare const module: WebAssembly.Module;
export default module;
