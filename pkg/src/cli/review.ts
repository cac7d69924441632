/** What `upgrade` and `deps` share once they have their results: the baseline, the gate and every format. */

import { basename } from "node:path";

import type { Upgrade } from "../api.js";
import { packagesMarkdown, upgradeMarkdown } from "../present/markdown.js";
import { count } from "../present/numbers.js";
import { lineTextOf } from "../present/places.js";
import { applyBaseline, BASELINE_OPTIONS, checkBaselineOptions } from "./baseline.js";
import type { Format, Options, Outcome, Request } from "./command.js";
import type { Condition } from "./finding.js";
import { annotations } from "./formats/github.js";
import { json } from "./formats/json.js";
import { printable } from "./formats/printable.js";
import { sarif } from "./formats/sarif.js";
import { packagesText } from "./formats/text-packages.js";
import { upgradeText } from "./formats/text-upgrade.js";
import { gate, readConditions } from "./gate.js";
import { locator } from "./locate.js";
import { misuse, STATUS } from "./status.js";
import { findingsOf, type Update, type UpdateFinding } from "./update-findings.js";
import type { Uses } from "./uses.js";

export const REVIEW_FORMATS: readonly Format[] = ["text", "json", "markdown", "github", "sarif"];

export const REVIEW_OPTIONS = {
  all: { help: "Show every note whole, not only those that need attention" },
  "fail-on": {
    value: "WHAT",
    many: "commas",
    help: "Exit with 1 on any of: affected (your code), requirements (such as a newer runtime), breaking (declared or likely), security",
  },
  ...BASELINE_OPTIONS,
  "max-length": { value: "N", help: "Keep Markdown to N characters, leaving out the least urgent notes" },
} as const satisfies Options;

type ReviewRequest = Request<typeof REVIEW_OPTIONS>;

export interface Review {
  /** In the order to show them. */
  updates: readonly Update[];
  /** There is one update, to show by itself and not as a row of a table. */
  isSingle?: boolean;
  uses: Uses | null;
  /** What `--json` prints. It gets the updates with a file and line before each warning. */
  json: (updates: Update[]) => unknown;
  /** Sentences for the top of the report, such as how many packages are not listed. */
  remarks?: readonly string[];
  /** Sentences to show as warnings. */
  caveats?: readonly string[];
  /** `--fail-on` passes although notes may be missing. */
  allowsMissing?: boolean;
}

/** Call this first, so that a wrong option is refused before any slow work. */
export function checkReviewOptions({ options, format }: ReviewRequest, hasCode: boolean): Condition[] {
  const maxLength = options["max-length"];
  if (maxLength !== undefined && !(format === "markdown" && /^\d+$/.test(maxLength)))
    throw misuse("--max-length takes a whole number, and goes with --markdown");
  checkBaselineOptions(options);
  return readConditions(options["fail-on"], { hasCode, hasRange: true });
}

export async function review(request: ReviewRequest, subject: Review): Promise<Outcome> {
  const { format, options } = request;
  const { updates, uses, caveats = [] } = subject;
  const failOn = checkReviewOptions(request, uses !== null);
  const lineText = lineTextOf(uses?.files ?? []);
  const sifted = await applyBaseline(findingsOf(updates, lineText), options);
  const fails = ({ conditions, isDoubt }: UpdateFinding): boolean =>
    failOn.some((condition) => conditions?.includes(condition) || (isDoubt && !subject.allowsMissing));
  const findings = sifted.fresh.map((finding) =>
    fails(finding) ? { ...finding, level: "error" as const } : finding,
  );

  const hidden = new Set(
    options.all || options["update-baseline"] ? [] : sifted.accepted.map(({ origin }) => origin),
  );
  const shown = updates.map((update) => withUpgrade(update, (upgrade) => without(upgrade, hidden)));
  const remarks = [...(subject.remarks ?? []), ...(uses?.remarks ?? [])];
  const markdown = (maxLength: number): string => {
    const portable = withoutLocalPaths(uses);
    const all = shown.map((update) => withUpgrade(located(update, portable.source), portable.upgrade));
    const settings = { maxLength, remarks, caveats, lineText: portable.lineText, isUnfolded: options.all };
    const single = subject.isSingle && all[0];
    if (!single || !single.upgrade) return packagesMarkdown(all, settings);
    return upgradeMarkdown(single.upgrade, { ...settings, name: single.name });
  };
  const text = (): Iterable<string> => {
    const all = shown.map((update) => located(update));
    const settings = { isAll: options.all, lineText, remarks, caveats };
    const single = subject.isSingle && all[0];
    return single && single.upgrade
      ? upgradeText(single.upgrade, single.name, settings)
      : packagesText(all, settings);
  };
  const output = {
    text,
    json: () => json(subject.json(updates.map((update) => located(update)))),
    markdown: () => [printable(markdown(Number(options["max-length"] ?? Infinity)))],
    github: () => annotations(findings),
    sarif: () => sarif(findings),
  }[format]();
  const ending = conclude(findings, failOn, subject);
  return { output, markdown, status: ending.status, remarks: [...sifted.remarks, ...ending.remarks] };
}

function conclude(findings: UpdateFinding[], failOn: Condition[], { isSingle, allowsMissing }: Review) {
  const doubts = findings.filter(({ isDoubt }) => isDoubt && !allowsMissing);
  const explained = doubts.map(({ about, message, locations: [place], origin }) => {
    if (!isSingle) return `${about.package}: ${message}`;
    return place && "span" in origin && origin.span ? `${place.path}:${place.line}: ${message}` : message;
  });
  const verdict = gate(findings, explained, failOn);
  // One package that lacks a version must not end a whole update.
  const unknown = doubts
    .filter(({ rule }) => isSingle && rule === "unknown-version")
    .map(({ message }) => message);
  if (unknown.length === 0) return verdict;
  if (verdict.status === STATUS.found) return { ...verdict, remarks: [...unknown, ...verdict.remarks] };
  return { status: STATUS.unknownVersion, remarks: unknown };
}

function withUpgrade(update: Update, change: (upgrade: Upgrade) => Upgrade): Update {
  return { ...update, upgrade: update.upgrade && change(update.upgrade) };
}

/** Leaves out the notes that the baseline accepts, and says so. Its warnings stay, since they still hold. */
function without(upgrade: Upgrade, accepted: Set<unknown>): Upgrade {
  const entries = upgrade.entries.filter((entry) => !accepted.has(entry));
  const requirements = upgrade.requirements.filter((requirement) => !accepted.has(requirement));
  const left = upgrade.entries.length + upgrade.requirements.length - entries.length - requirements.length;
  if (left === 0) return upgrade;
  const message = `Not listed: ${count(left, "note")} that the baseline accepts.`;
  const diagnostics = [{ code: "filtered", message, span: null, source: null }, ...upgrade.diagnostics];
  return { ...upgrade, entries, requirements, diagnostics };
}

function located(update: Update, rename = (name: string) => name): Update {
  const locators = (update.sources ?? []).map(({ name, text }) => locator(rename(name), text));
  return withUpgrade(update, (upgrade) => ({
    ...upgrade,
    diagnostics: upgrade.diagnostics.map((found) => locators[found.source ?? -1]?.(found) ?? found),
  }));
}

/** Markdown is posted, so it names files outside the working directory without the way to them. */
function withoutLocalPaths(uses: Uses | null) {
  const isOutside = (path: string): boolean => /^(\.\.[\\/]|[\\/]|[a-z]:[\\/])/i.test(path);
  const files = uses?.files ?? [];
  const outside = files.map(({ path }) => path).filter(isOutside);
  let shared = outside[0]?.replace(/[^/]*$/, "") ?? "";
  for (const path of outside) while (!path.startsWith(shared)) shared = shared.replace(/[^/]*\/$/, "");
  const moved = <T extends { path: string }>(item: T): T =>
    isOutside(item.path) ? { ...item, path: `…/${item.path.slice(shared.length)}` } : item;
  return {
    source: (name: string) => (isOutside(name) ? basename(name) : name),
    lineText: lineTextOf(files.map(moved)),
    upgrade: (upgrade: Upgrade): Upgrade => ({
      ...upgrade,
      entries: upgrade.entries.map((entry) => ({ ...entry, places: entry.places.map(moved) })),
    }),
  };
}
