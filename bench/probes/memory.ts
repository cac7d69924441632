/** The package keeps its WebAssembly instance to itself, so this watches for one being made. */

let memory: WebAssembly.Memory | undefined;
let initial = 0;

WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args: [WebAssembly.Module, WebAssembly.Imports]) {
    const instance = new Instance(...args);
    memory = instance.exports["memory"] as WebAssembly.Memory;
    initial = memory.buffer.byteLength;
    return instance;
  },
});

/** The latest instance's bytes when it started, and at their peak, since memory never shrinks. */
export function wasmMemory(): { initial: number; peak: number } {
  if (!memory) throw new Error("No WebAssembly instance has been started.");
  return { initial, peak: memory.buffer.byteLength };
}
