/** For those who write changelogs. */

import { readNextVersion, readProblem } from "#readers";

import { checkText } from "./arguments.js";
import { optionFields } from "./options.js";
import type { NextVersion, Problem } from "./authoring-types.js";
import { call } from "./runtime.js";
import type { ParseOptions } from "./types.js";

/**
 * What a changelog's readers and their tools will trip on, in the order of the text.
 *
 * @throws As `parse` does.
 */
export function check(text: string, options?: ParseOptions): Problem[] {
  return call("check", [["text", checkText("text", text)], ...optionFields(options)]).list(readProblem);
}

/**
 * The version that the unreleased notes call for, by Semantic Versioning. Before 1.0, a break raises the minor
 * version, and anything else the patch.
 *
 * @throws As `parse` does.
 */
export function nextVersion(text: string, options?: ParseOptions): NextVersion {
  return readNextVersion(call("next_version", [["text", checkText("text", text)], ...optionFields(options)]));
}
