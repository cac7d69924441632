/** Keeps one WebAssembly instance, started on first use. */

import createBinding, { type Binding } from "#binding";
import compile from "#module";

/** WebAssembly memory never shrinks, so an instance that has grown past this is let go. */
const MAX_KEPT_MEMORY = 128 << 20;

let module: WebAssembly.Module | undefined;
let running: { binding: Binding; memory: WebAssembly.Memory } | undefined;

function start(): NonNullable<typeof running> {
  const binding = createBinding();
  return { binding, memory: binding.initSync({ module: (module ??= compile()) }).memory };
}

export function call<T>(run: (binding: Binding) => T): T {
  const instance = running ?? start();
  // After a throw the instance may have trapped, so only one that returns is kept.
  running = undefined;
  const result = run(instance.binding);
  if (instance.memory.buffer.byteLength <= MAX_KEPT_MEMORY) running = instance;
  return result;
}
