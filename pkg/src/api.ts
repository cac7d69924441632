import { encodeBriefly } from "./arguments.js";
import { flattenOptions } from "./options.js";
import { readChangelog, readJudgement } from "./results.js";
import { call } from "./runtime.js";
import type { Changelog, Classification, Content, ParseOptions } from "./types.js";
import { Wire } from "./wire.js";

export { filter } from "./filter.js";
export { toMarkdown } from "./markdown.js";
export { compareVersions, releaseNotes, upgrade } from "./upgrade.js";
export type * from "./types.js";
export type * from "./upgrade-types.js";

/**
 * Reads a changelog in any of the usual formats. Any string gives a result, with diagnostics for oddities.
 *
 * @throws If `text` is not a string or is over 32 MiB, or an option cannot be used.
 */
export function parse(text: string, options?: ParseOptions): Changelog {
  const [flattened, utf8] = [flattenOptions(options), encodeBriefly("text", text)];
  return readChangelog(new Wire(call((binding) => binding.parse(utf8, flattened))));
}

/**
 * Judges one note or fragment by its own wording and markers, with no heading above it.
 *
 * @throws If `text` is not a string or is over 32 MiB.
 */
export function classify(text: string): Classification & { content: Content } {
  const utf8 = encodeBriefly("text", text);
  return readJudgement(new Wire(call((binding) => binding.classify(utf8))));
}
