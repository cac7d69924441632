/** The findings that a team has accepted, as a file in its repository. */

import { existsSync, writeFileSync } from "node:fs";

import { groupBy } from "../files/shape.js";
import { shorten } from "../present/note-text.js";
import { count, numeral } from "../present/numbers.js";
import type { Options, Values } from "./command.js";
import type { Finding } from "./finding.js";
import { readText } from "./input.js";
import { causeOf, Failure, misuse, STATUS } from "./status.js";

const VERSION = 1;
const MAX_TEXT = 200;

export const BASELINE_OPTIONS = {
  baseline: { value: "FILE", help: "The notes and warnings that you have accepted. Only others can fail" },
  "update-baseline": { help: "Accept all that is found now, by writing the --baseline file" },
} as const satisfies Options;

/** Only `id` and `files` are read back. */
interface Accepted {
  id: string;
  /** The files that it affected. In any other file it is new. */
  files?: string[];
}

export interface Sifted<T> {
  /** What the baseline does not accept. */
  fresh: T[];
  accepted: T[];
  /** Lines for standard error. */
  remarks: string[];
}

export function checkBaselineOptions(options: Values<typeof BASELINE_OPTIONS>): void {
  if (options["update-baseline"] && options.baseline === undefined)
    throw misuse("--update-baseline needs --baseline FILE");
}

export async function applyBaseline<T extends Finding>(
  findings: T[],
  options: Values<typeof BASELINE_OPTIONS>,
): Promise<Sifted<T>> {
  checkBaselineOptions(options);
  const { baseline: path, "update-baseline": isUpdate } = options;
  if (path === undefined) return { fresh: findings, accepted: [], remarks: [] };
  if (!isUpdate && !existsSync(path))
    throw new Failure(STATUS.input, `${path}: no such file; --update-baseline writes it`);
  // An update reads it too, so as never to overwrite a file of another sort.
  const known = existsSync(path) ? parseBaseline(await readText(path), path) : new Map<string, Set<string>>();
  if (isUpdate) {
    save(findings, path);
    return {
      fresh: [],
      accepted: findings,
      remarks: [`${path} now accepts ${count(findings.length, "finding")}${bySort(findings)}.`],
    };
  }
  const sifted: Sifted<T> = { fresh: [], accepted: [], remarks: [] };
  for (const finding of findings) {
    const files = known.get(finding.id);
    const isAccepted = files !== undefined && affectedFiles(finding).every((file) => files.has(file));
    sifted[isAccepted ? "accepted" : "fresh"].push(finding);
  }
  return sifted;
}

/** ` (affected: 2, missing notes: 1)`, or nothing where there is no finding. */
function bySort(findings: readonly Finding[]): string {
  const sorts = groupBy(findings, ({ rule, isDoubt }) =>
    isDoubt ? "missing notes" : rule.replaceAll("-", " "),
  );
  const counts = [...sorts].map(([sort, { length }]) => `${sort}: ${numeral(length)}`).sort();
  return counts.length > 0 ? ` (${counts.join(", ")})` : "";
}

function affectedFiles({ rule, locations }: Finding): string[] {
  return rule === "affected" ? [...new Set(locations.map(({ path }) => path))].sort() : [];
}

/** The files that are accepted for each id. */
function parseBaseline(text: string, path: string): Map<string, Set<string>> {
  const refusal = (cause: string): Failure => new Failure(STATUS.input, `${path}: ${cause}`);
  if (text.trim() === "") return new Map();
  if (/^<{7} /m.test(text)) throw refusal("has a merge conflict");
  let stored: { version?: unknown; accepted?: unknown } | null;
  try {
    stored = JSON.parse(text) as typeof stored;
  } catch (error) {
    throw refusal(`not a baseline: ${causeOf(error)}`);
  }
  const { version, accepted } = stored ?? {};
  if (typeof version === "number" && version > VERSION)
    throw refusal(`a baseline of version ${version}, which needs a newer changelens`);
  if (version !== VERSION || !Array.isArray(accepted) || !accepted.every(isAccepted))
    throw refusal("not a baseline, or a damaged one");
  return new Map(accepted.map(({ id, files }) => [id, new Set(files)]));
}

function isAccepted(item: unknown): item is Accepted {
  const { id, files = [] } = (item ?? {}) as Record<string, unknown>;
  return typeof id === "string" && Array.isArray(files);
}

/** In an order that does not depend on the notes' own, so that a diff shows only what changed. */
function save(findings: readonly Finding[], path: string): void {
  const keyed = findings.map((finding) => {
    const { id, rule, about } = finding;
    const files = affectedFiles(finding);
    const text = shorten(about.text.replace(/\s+/g, " "), MAX_TEXT);
    const item = {
      package: about.package,
      release: about.release,
      rule,
      text,
      ...(files.length > 0 && { files }),
      id,
    };
    return { key: [about.package, about.release, text, id].join("\n"), item };
  });
  const accepted = keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ item }) => item);
  try {
    writeFileSync(path, `${JSON.stringify({ version: VERSION, accepted }, null, 2)}\n`);
  } catch (error) {
    throw new Failure(STATUS.failed, `could not write ${path}: ${causeOf(error)}`);
  }
}
