/** tools/build-readers.ts generates these from pkg/wasm/src/layout.rs. */

import type { ErrorCode } from "../errors.js";
import type { Changelog, Classification, Content, Entry, Release } from "../types.js";
import type { NextVersion, Problem } from "../authoring-types.js";
import type { Upgrade } from "../upgrade-types.js";
import type { Wire } from "../wire.js";

export function readChangelog(wire: Wire): Changelog;
export function readRelease(wire: Wire): Release;
export function readEntry(wire: Wire): Entry;
export function readJudgement(wire: Wire): Classification & { content: Content };
export function readUpgrade(wire: Wire): Upgrade;
export function readProblem(wire: Wire): Problem;
export function readNextVersion(wire: Wire): NextVersion;
export function readRefusal(wire: Wire): {
  code: ErrorCode;
  message: string;
  option: string | null;
  reason: string | null;
};
