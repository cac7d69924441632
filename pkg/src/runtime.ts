/** Keeps one WebAssembly instance, started on first use, and passes requests to it. */

import compile from "#module";
import { readRefusal } from "#readers";

import { refusal } from "./errors.js";
import { Wire } from "./wire.js";

/** Names and values, for pkg/wasm/src/request.rs. A field whose value is undefined is left out. */
export type Request = [name: string, value: string | undefined][];

type Call =
  "parse" | "classify" | "upgrade" | "release_notes" | "check" | "next_version" | "compare_versions";

interface Core extends Record<Call | "describe_panic", () => number> {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
}

/** WebAssembly memory never shrinks, so an instance that has grown past this is let go. */
const MAX_KEPT_MEMORY = 128 << 20;
/** A text longer than this is given a buffer of its own, so that little memory is held between calls. */
const MAX_SCRATCH_TEXT = 1 << 20;

let module: WebAssembly.Module | undefined;
let running: Core | undefined;
let scratch: Uint8Array | undefined;

/** `text` as UTF-8, good until the next call. Encoding into a kept buffer spares a pass and an allocation. */
function encode(encoder: TextEncoder, text: string): Uint8Array {
  if (text.length > MAX_SCRATCH_TEXT) return encoder.encode(text);
  if (!scratch || scratch.length < 3 * text.length) scratch = new Uint8Array(3 * text.length);
  return scratch.subarray(0, encoder.encodeInto(text, scratch).written);
}

function send(core: Core, request: Request): void {
  const encoder = new TextEncoder();
  for (const [name, value] of request) {
    if (value === undefined) continue;
    for (const text of [name, value]) {
      const bytes = encode(encoder, text);
      const address = core.reserve(bytes.length) >>> 0;
      new Uint8Array(core.memory.buffer).set(bytes, address);
    }
  }
}

function run(core: Core, name: Call): Wire {
  try {
    return new Wire(core.memory, core[name]());
  } catch (cause) {
    const reply = new Wire(core.memory, core.describe_panic());
    reply.flag();
    throw new Error(`changelens: internal error: ${reply.string() || String(cause)}`, { cause });
  }
}

/** The reply is good until the next call. */
export function call(name: Call, request: Request): Wire {
  const core = running ?? (new WebAssembly.Instance((module ??= compile())).exports as unknown as Core);
  // An instance that has trapped cannot be trusted, so only one that returns is kept.
  running = undefined;
  send(core, request);
  const reply = run(core, name);
  if (core.memory.buffer.byteLength <= MAX_KEPT_MEMORY) running = core;
  if (!reply.flag()) return reply;
  const { code, message, ...details } = readRefusal(reply);
  throw refusal(code, message, details);
}
