import { readChangelog, readEntry, readJudgement, readRelease } from "#readers";

import { checkText } from "./arguments.js";
import { optionFields } from "./options.js";
import { call } from "./runtime.js";
import type { Changelog, Classification, Content, Entry, ParseOptions, Release } from "./types.js";

export { ChangelensError, type ErrorCode } from "./errors.js";
export { filter } from "./filter.js";
export { toMarkdown } from "./markdown.js";
export { KIND_LABELS, KINDS } from "./present/kinds.js";
export { check, nextVersion } from "./authoring.js";
export type * from "./authoring-types.js";
export { compareVersions, releaseNotes, upgrade } from "./upgrade.js";
export type * from "./types.js";
export type * from "./upgrade-types.js";

/**
 * Reads a changelog in any of the usual formats. Any string gives a result, with diagnostics for oddities.
 *
 * @throws If `text` is not a string or is over 32 MiB, or an option cannot be used.
 */
export function parse(text: string, options?: ParseOptions): Changelog {
  const fields = optionFields(options);
  const wire = call("parse", [["text", checkText("text", text)], ...fields]);
  // A release follows its entries in the reply; see `parse` in pkg/wasm/src/calls.rs.
  const releases: Release[] = [];
  for (;;) {
    const entries: Entry[] = [];
    while (wire.flag()) entries.push(readEntry(wire));
    if (!wire.flag()) return { ...readChangelog(wire), releases };
    const release = readRelease(wire);
    release.entries = entries;
    releases.push(release);
  }
}

/**
 * Judges one note or fragment by its own wording and markers, with no heading above it.
 *
 * @throws If `text` is not a string or is over 32 MiB.
 */
export function classify(text: string): Classification & { content: Content } {
  return readJudgement(call("classify", [["text", checkText("text", text)]]));
}
