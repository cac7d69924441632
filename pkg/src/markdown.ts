import { checkArray, checkObject, mistake, optionalString } from "./arguments.js";
import { refusal } from "./errors.js";
import { completeUpgrade, type AnyUpgrade } from "./older-results.js";
import { upgradeMarkdown } from "./present/markdown.js";
import { lineTextOf } from "./present/places.js";
import type { MarkdownOptions } from "./upgrade-types.js";

/**
 * An upgrade as Markdown for a pull request. A note keeps its own links and code, and its text stays text: it
 * cannot add HTML or headings, or ping anyone. To render part of a result, pass
 * `{ ...result, entries: filter(…) }`.
 */
export function toMarkdown(upgrade: AnyUpgrade, options: MarkdownOptions = {}): string {
  if (typeof upgrade !== "object" || upgrade === null)
    throw mistake("upgrade", "a result of upgrade()", upgrade);
  checkArray("upgrade.entries", upgrade.entries);
  const { maxLength = Infinity, name } = checkObject("options", options, ["maxLength", "name", "uses"]);
  if (typeof maxLength !== "number") throw mistake('option "maxLength"', "a number", maxLength);
  if (!(maxLength >= 0))
    throw refusal("invalid-option", 'option "maxLength" must be 0 or more', {
      option: "maxLength",
      reason: "must be 0 or more",
      Class: RangeError,
    });
  const { uses = [] } = options;
  if (typeof uses !== "string") checkArray('option "uses"', uses);
  return upgradeMarkdown(completeUpgrade(upgrade), {
    maxLength,
    name: optionalString('option "name"', name),
    lineText: lineTextOf(uses),
  });
}
