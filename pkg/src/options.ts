import { checkArray, checkObject, checkString, mistake, optionalString } from "./arguments.js";
import { KINDS } from "./kinds.js";
import type { Kind } from "./types.js";

export const PARSE_OPTIONS = [
  "version",
  "repository",
  "releasePattern",
  "refPatterns",
  "sectionPatterns",
] as const;

/** Checks `ParseOptions`, and puts them in the order that pkg/wasm/src/options.rs reads. */
export function flattenOptions(options: unknown): unknown[] | undefined {
  if (options === undefined) return undefined;
  const {
    version,
    repository,
    releasePattern,
    refPatterns = [],
    sectionPatterns = [],
  } = checkObject("options", options, PARSE_OPTIONS);
  return [
    optionalString('option "version"', version),
    optionalString('option "repository"', repository),
    releasePattern === undefined ? undefined : patternSource('option "releasePattern"', releasePattern),
    checkArray('option "refPatterns"', refPatterns).map(flattenRef),
    checkArray('option "sectionPatterns"', sectionPatterns).map(flattenSection),
  ];
}

function flattenRef(rule: unknown): unknown[] {
  const { pattern, url } = checkObject('an item of option "refPatterns"', rule, ["pattern", "url"]);
  return [
    patternSource('pattern in option "refPatterns"', pattern),
    checkString('url in option "refPatterns"', url),
  ];
}

function flattenSection(rule: unknown): unknown[] {
  const {
    pattern,
    kind,
    breaking = false,
  } = checkObject('an item of option "sectionPatterns"', rule, ["pattern", "kind", "breaking"]);
  const index = KINDS.indexOf(kind as Kind);
  if (kind !== undefined && index < 0) {
    throw new TypeError(
      `changelens: kind ${JSON.stringify(kind)} in option "sectionPatterns" is not one of ${KINDS.join(", ")}`,
    );
  }
  if (typeof breaking !== "boolean")
    throw mistake('breaking in option "sectionPatterns"', "a boolean", breaking);
  return [
    patternSource('pattern in option "sectionPatterns"', pattern),
    index < 0 ? undefined : index,
    breaking,
  ];
}

function patternSource(name: string, pattern: unknown): string {
  if (typeof pattern === "string") return pattern;
  // Not `instanceof`, which fails for a RegExp from another realm, as under Jest.
  if (Object.prototype.toString.call(pattern) !== "[object RegExp]")
    throw mistake(name, "a string or a RegExp", pattern);
  const { source, flags } = pattern as RegExp;
  const kept = flags.replace(/[^ims]/g, "");
  return kept ? `(?${kept})${source}` : source;
}
