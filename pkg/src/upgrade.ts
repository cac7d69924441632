import { readUpgrade } from "#readers";

import { checkObject, checkString, checkText, mistake, optionalString } from "./arguments.js";
import { refusal } from "./errors.js";
import { optionFields, PARSE_OPTIONS } from "./options.js";
import { call, type Request } from "./runtime.js";
import type { Source, Upgrade, UpgradeOptions } from "./upgrade-types.js";

const TEXT_OPTIONS = ["from", "to", "package", "dependency"] as const;
const MAX_FILES_BYTES = 512 << 20;

/**
 * What changes after `from`, up to and including `to`, across changelogs in any order. A version that they
 * lack is a diagnostic.
 *
 * @throws If a bound is no version, `from` is after `to`, the package is unknown, or the sources together
 *   are over 32 MiB.
 */
export function upgrade(sources: Source | readonly Source[], options: UpgradeOptions = {}): Upgrade {
  const given = checkObject("options", options, [...TEXT_OPTIONS, "uses"]);
  const sourceFields = (Array.isArray(sources) ? Array.from(sources) : [sources]).flatMap(fieldsOfSource);
  const bounds: Request = TEXT_OPTIONS.map((name) => [
    name,
    checkText(`option "${name}"`, given[name] ?? ""),
  ]);
  return readUpgrade(call("upgrade", bounds.concat(fieldsOfUses(given.uses ?? ""), sourceFields)));
}

function fieldsOfSource(source: unknown): Request {
  if (typeof source === "string") return [["source", checkText("a source", source)]];
  if (typeof source !== "object" || ArrayBuffer.isView(source))
    throw mistake("a source", "a string or { text, version }", source);
  const { text, ...options } = checkObject("a source", source, ["text", ...PARSE_OPTIONS]);
  return [["source", checkText("a source's text", text)], ...optionFields(options)];
}

function fieldsOfUses(uses: unknown): Request {
  if (typeof uses === "string") return [["uses", checkText('option "uses"', uses)]];
  if (!Array.isArray(uses)) throw mistake('option "uses"', "a string or an array of { path, text }", uses);
  let length = 0;
  return Array.from(uses).flatMap((file: unknown): Request => {
    if (typeof file !== "object" || file === null) throw mistake('a file in "uses"', "{ path, text }", file);
    const { path, text } = file as Record<string, unknown>;
    const checked = checkString('the text of a file in "uses"', text);
    // The core checks the limit exactly; this spares copying what is plainly over it.
    if ((length += checked.length) > MAX_FILES_BYTES)
      throw refusal("too-large", "the files to search are over the limit of 512 MiB together");
    return [
      ["path", checkString('the path of a file in "uses"', path)],
      ["file", checked],
    ];
  });
}

/**
 * One release's notes as Markdown that stands alone: no heading or download tables, and the link definitions
 * that it needs. Null where the version is absent.
 *
 * @param version A version or a tag, such as `v1.2.0` or `@acme/ui@1.2.0`. Default: the latest release.
 * @throws If `text` is not a string or is over 32 MiB.
 */
export function releaseNotes(text: string, version?: string): string | null {
  const reply = call("release_notes", [
    ["text", checkText("text", text)],
    ["version", checkText("version", optionalString("version", version) ?? "")],
  ]);
  return reply.flag() ? reply.string() : null;
}

/**
 * Orders two versions for `sort`: -1, 0 or 1. It knows SemVer, PEP 440, CalVer and Debian's, and ignores a
 * leading `v` or product name. `Unreleased` is after all others, and text with no number before them.
 */
export function compareVersions(a: string, b: string): number {
  const reply = call("compare_versions", [
    ["a", checkString("a version", a)],
    ["b", checkString("a version", b)],
  ]);
  return reply.number() - 1;
}
