/** What `upgrade` and `deps` share once they have their results: the baseline, the gate and every format. */

import { skippedSentence } from "../files/own-code.js";
import { listing } from "../present/listing.js";
import { count } from "../present/numbers.js";
import { listedPart } from "../present/packages.js";
import { lineTextOf, placeLabel } from "../present/places.js";
import { applyBaseline, BASELINE_OPTIONS, checkBaselineOptions } from "./baseline.js";
import type { Format, Options, Outcome, Request } from "./command.js";
import type { Condition } from "./finding.js";
import { annotations } from "./formats/github.js";
import { json } from "./formats/json.js";
import { reportMarkdown, reportText, type Report } from "./formats/report.js";
import { sarif } from "./formats/sarif.js";
import { gate, readConditions } from "./gate.js";
import { misuse, STATUS } from "./status.js";
import { caveatFindings, findingsOf, type UpdateFinding } from "./update-findings.js";
import { located, type Update } from "./update.js";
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
  updates: readonly Update[];
  /** There is one update, to show by itself and not as a row of a table. */
  isSingle?: boolean;
  uses: Uses | null;
  /** What `--json` prints. It gets the updates with a file and line before each warning. */
  json: (updates: Update[]) => unknown;
  /** Sentences for the top of the report, such as how many packages are not listed. */
  remarks?: readonly string[];
  /** What was not reviewed, in sentences. Each is a warning that `--fail-on` does not pass. */
  caveats?: readonly string[];
  /** Warnings that explain others, and so do not count for `--fail-on` themselves. */
  advice?: readonly string[];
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
  const { updates, uses, isSingle = false, remarks = [], caveats = [], advice = [] } = subject;
  const failOn = checkReviewOptions(request, uses !== null);
  const files = uses?.files ?? [];
  const sifted = await applyBaseline(
    [...findingsOf(updates, lineTextOf(files)), ...caveatFindings(caveats)],
    options,
  );
  const fails = ({ conditions, isDoubt }: UpdateFinding): boolean =>
    failOn.some((condition) => conditions?.includes(condition) || (isDoubt && !subject.allowsMissing));
  const findings = sifted.fresh.map((finding) =>
    fails(finding) ? { ...finding, level: "error" as const } : finding,
  );

  // Whoever writes a baseline should see what they accept. Warnings and metadata stay, since they still hold.
  const hidden = options.all || options["update-baseline"] ? [] : sifted.accepted.filter(({ note }) => note);
  const origins = new Set(hidden.map(({ note }) => note));
  const unseen = count(hidden.length, "is a note that is", "are notes that are");
  const accepted = `The baseline accepts ${count(sifted.accepted.length, "finding")}, of which ${unseen} counted here but not listed.`;
  const skipped = skippedSentence(uses?.skipped ?? []);
  // Whatever fails the gate has to be seen, however quiet its package is.
  const failing = new Set(
    findings.filter((each) => fails(each) && !each.isDoubt).map(({ about }) => about.package),
  );
  const { listed, remarks: unlisted } = listing(updates, ({ name }) => options.all || failing.has(name));
  const names = new Set(listed.map(({ name }) => name));
  const reported = findings.filter(
    (finding) => !finding.about.package || names.has(finding.about.package) || fails(finding),
  );
  const report: Report = {
    updates: listed.map((update) => without(update, origins)),
    whole: updates,
    isSingle,
    // A filter asks for its notes, however little attention they need.
    isAll: options.all || updates.some(({ listed }) => listed),
    files,
    remarks: [
      ...unlisted,
      ...(skipped ? [skipped] : []),
      ...remarks,
      ...(hidden.length > 0 ? [accepted] : []),
    ],
    caveats: [...advice, ...caveats],
  };
  const output = {
    text: () => reportText(report),
    json: () => json(subject.json(updates.map((update) => located(update)))),
    markdown: () => [reportMarkdown(report, Number(options["max-length"] ?? Infinity))],
    github: () => annotations(reported),
    sarif: () => sarif(reported),
  }[format]();
  const ending = conclude(findings, failOn, subject);
  return { output, report, status: ending.status, remarks: [...sifted.remarks, ...ending.remarks] };
}

function conclude(findings: UpdateFinding[], failOn: Condition[], { isSingle, allowsMissing }: Review) {
  const doubts = findings.filter(({ isDoubt }) => isDoubt && !allowsMissing);
  const explained = doubts.map(({ about, message, locations: [place] }) => {
    const where = isSingle ? place && place.line > 1 && placeLabel(place) : about.package;
    return where ? `${where}: ${message}` : message;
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

function without(update: Update, hidden: ReadonlySet<unknown>): Update {
  const listed = listedPart(update);
  if (listed === null) return update;
  const entries = listed.entries.filter((entry) => !hidden.has(entry));
  const requirements = listed.requirements.filter((requirement) => !hidden.has(requirement));
  return { ...update, listed: { ...listed, entries, requirements } };
}
