import { checkObject, checkString, encodeText, mistake, optionalString } from "./arguments.js";
import { flattenOptions, PARSE_OPTIONS } from "./options.js";
import { call } from "./runtime.js";
import { readUpgrade } from "./upgrade-results.js";
import type { Source, Upgrade, UpgradeOptions } from "./upgrade-types.js";
import { Wire } from "./wire.js";

/** In the order that pkg/wasm/src/upgrade.rs reads. */
const UPGRADE_OPTIONS = ["from", "to", "uses", "package"] as const;

/**
 * What changes after `from`, up to and including `to`, across changelogs in any order. A version that they
 * lack is a diagnostic.
 *
 * @throws If a bound is no version, `from` is after `to`, the package is unknown, or the sources together
 *   are over 32 MiB.
 */
export function upgrade(sources: Source | readonly Source[], options: UpgradeOptions = {}): Upgrade {
  const given = checkObject("options", options, UPGRADE_OPTIONS);
  const read = (Array.isArray(sources) ? Array.from(sources) : [sources]).map(readSource);
  const texts = [
    ...UPGRADE_OPTIONS.map((name) => encodeText(`option "${name}"`, given[name] ?? "")),
    ...read.map(({ utf8 }) => utf8),
  ];
  const lengths = Uint32Array.from(texts, ({ length }) => length);
  const joined = new Uint8Array(lengths.reduce((sum, length) => sum + length, 0));
  let offset = 0;
  for (const text of texts) {
    joined.set(text, offset);
    offset += text.length;
  }
  const parseOptions = read.map(({ flattened }) => flattened);
  return readUpgrade(new Wire(call((binding) => binding.upgrade(joined, lengths, parseOptions))));
}

function readSource(source: unknown): { utf8: Uint8Array; flattened: unknown[] | undefined } {
  if (typeof source === "string") return { utf8: encodeText("a source", source), flattened: undefined };
  if (typeof source !== "object" || ArrayBuffer.isView(source))
    throw mistake("a source", "a string or { text, version }", source);
  const { text, ...options } = checkObject("a source", source, ["text", ...PARSE_OPTIONS]);
  return { utf8: encodeText("a source's text", text), flattened: flattenOptions(options) };
}

/**
 * One release's notes as Markdown that stands alone: no heading or download tables, and the link definitions
 * that it needs. Null where the version is absent.
 *
 * @param version A version or a tag, such as `v1.2.0` or `@acme/ui@1.2.0`. Default: the latest release.
 * @throws If `text` is not a string or is over 32 MiB.
 */
export function releaseNotes(text: string, version?: string): string | null {
  const utf8 = encodeText("text", text);
  const tag = encodeText("version", optionalString("version", version) ?? "");
  return new Wire(call((binding) => binding.releaseNotes(utf8, tag))).optional();
}

/**
 * Orders two versions for `sort`: -1, 0 or 1. It knows SemVer, PEP 440, CalVer and Debian's, and ignores a
 * leading `v` or product name. `Unreleased` is after all others, and text with no number before them.
 */
export function compareVersions(a: string, b: string): number {
  const [first, second] = [checkString("a version", a), checkString("a version", b)];
  return call((binding) => binding.compareVersions(first, second));
}
