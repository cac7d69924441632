import { checkArray, checkObject, checkString, mistake, optionalString } from "./arguments.js";
import { refusal } from "./errors.js";
import { KINDS } from "./present/kinds.js";
import type { Request } from "./runtime.js";

export const PARSE_OPTIONS = [
  "version",
  "repository",
  "releasePattern",
  "refPatterns",
  "sectionPatterns",
] as const;

/** Checks `ParseOptions`, and names them as pkg/wasm/src/request.rs reads them. */
export function optionFields(options: unknown = {}): Request {
  const {
    version,
    repository,
    releasePattern,
    refPatterns = [],
    sectionPatterns = [],
  } = checkObject("options", options, PARSE_OPTIONS);
  return [
    ["version", optionalString('option "version"', version)],
    ["repository", optionalString('option "repository"', repository)],
    [
      "releasePattern",
      releasePattern === undefined ? undefined : patternSource('option "releasePattern"', releasePattern),
    ],
    ...checkArray('option "refPatterns"', refPatterns).flatMap(refFields),
    ...checkArray('option "sectionPatterns"', sectionPatterns).flatMap(sectionFields),
  ];
}

function refFields(rule: unknown): Request {
  const { pattern, url } = checkObject('an item of option "refPatterns"', rule, ["pattern", "url"]);
  return [
    ["refPattern", patternSource('pattern in option "refPatterns"', pattern)],
    ["url", checkString('url in option "refPatterns"', url)],
  ];
}

function sectionFields(rule: unknown): Request {
  const {
    pattern,
    kind,
    breaking = false,
  } = checkObject('an item of option "sectionPatterns"', rule, ["pattern", "kind", "breaking"]);
  const known = KINDS.find((other) => other === kind);
  if (kind !== undefined && known === undefined) {
    throw refusal(
      "invalid-argument",
      `kind ${JSON.stringify(kind)} in option "sectionPatterns" is not one of ${KINDS.join(", ")}`,
    );
  }
  if (typeof breaking !== "boolean")
    throw mistake('breaking in option "sectionPatterns"', "a boolean", breaking);
  return [
    ["sectionPattern", patternSource('pattern in option "sectionPatterns"', pattern)],
    ["kind", known],
    ["breaking", String(breaking)],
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
