/** Each command: its input to the package, and the result to output and a status. */

import { existsSync } from "node:fs";

import { classify, compareVersions, filter, parse, releaseNotes, toMarkdown, upgrade } from "../api.js";
import type { Classification, Diagnostic, Release } from "../api.js";
import { plain } from "../present/markdown-text.js";
import { releasesMarkdown } from "../present/markdown.js";
import { count } from "../present/numbers.js";
import type { Condition, Request } from "./arguments.js";
import { locator, readChangelogs, readText, type Changelog } from "./input.js";
import { json } from "./output.js";
import { Failure, misuse, STATUS } from "./status.js";
import { neutralise } from "./terminal.js";
import { judgementText, releasesText, upgradeText } from "./text.js";

export interface Outcome {
  output: Iterable<string>;
  status: number;
  /** Lines for standard error. */
  remarks: string[];
}

/** Diagnostics that mean that notes may be missing from the list. */
const INCOMPLETE = /^(version-gap|no-final-release|no-notes|unclosed-.*)$/;

export const COMMANDS: Record<Request["command"], (request: Request) => Promise<Outcome>> = {
  async upgrade({ operands, format, range, uses, maxLength, failOn, repository, ...request }) {
    const changelogs = await readChangelogs(operands).catch((error: unknown) => {
      const isSwallowed = operands.length === 0 && uses.length > 1;
      throw isSwallowed ? misuse("no changelog was read; name it before --uses") : error;
    });
    const used: string[] = [];
    for (const path of uses) used.push(await readText(path));
    const sources = changelogs.map(({ text, version }) => ({ text, version, repository }));
    const whole = upgrade(sources, { ...range, uses: used.join("\n") });
    const entries = filter(whole.entries, request.filter);
    const locators = changelogs.map(locator);
    const diagnostics = whole.diagnostics.map((found) => locators[found.source ?? -1]?.(found) ?? found);
    const result = { ...whole, entries, diagnostics };
    const unknown = diagnostics
      .filter(({ code }) => code === "unknown-version")
      .map(({ message }) => message);
    const verdict = judge(entries, diagnostics, failOn);
    // Filters choose notes, and the long summaries would bury them.
    const shown = isFiltered(request) ? { ...result, subjects: [], intros: [], dependencies: [] } : result;
    return {
      output: {
        json: () => json(result),
        markdown: () => [toMarkdown(shown, { maxLength })],
        text: () => upgradeText(shown),
      }[format](),
      status: unknown.length > 0 && verdict.status !== STATUS.found ? STATUS.unknownVersion : verdict.status,
      remarks:
        unknown.length > 0 && verdict.status !== STATUS.found ? unknown : [...unknown, ...verdict.remarks],
    };
  },

  async parse({ operands, format, failOn, repository, ...request }) {
    const results = (await readChangelogs(operands)).map((source) => {
      const changelog = parse(source.text, { version: source.version, repository });
      const releases = changelog.releases
        .map((release) => ({ ...release, entries: filter(release.entries, request.filter) }))
        .filter(({ entries }) => entries.length > 0 || !isFiltered(request));
      return { source, changelog: { ...changelog, releases } };
    });
    const releases = results.flatMap(({ changelog }) => changelog.releases);
    const diagnostics = results.flatMap(({ source, changelog }) =>
      changelog.diagnostics.map(locator(source)),
    );
    const { status, remarks } = judge(
      releases.flatMap(({ entries }) => entries),
      diagnostics,
      failOn,
    );
    function* documents(): Iterable<string> {
      for (const { changelog } of results) yield* json(changelog);
    }
    return {
      output: { json: documents, markdown: (all: Release[]) => [releasesMarkdown(all)], text: releasesText }[
        format
      ](releases),
      status,
      remarks: [
        ...diagnostics.map(({ message }) => message),
        ...(releases.length === 0 && isFiltered(request) ? ["No note matches the filters."] : []),
        ...remarks,
      ],
    };
  },

  async notes({ operands, format }) {
    if (operands.length > 2) throw misuse("notes takes one file and one version");
    const isVersionAlone = operands.length === 1 && /^v?\d+\.\d[^/]*$(?<!\.md)/i.test(operands[0] ?? "");
    const [path = "-", version] = isVersionAlone ? ["-", ...operands] : operands;
    const [{ name, text }] = (await readChangelogs([path])) as [Changelog];
    const notes = releaseNotes(text, version);
    if (notes === null && version === undefined)
      throw new Failure(STATUS.input, `${name}: no release notes found`);
    if (notes === null)
      throw new Failure(
        STATUS.unknownVersion,
        `${name} has no ${version} (nearest: ${nearest(text, version ?? "")})`,
      );
    return {
      output: format === "json" ? json({ notes }) : [neutralise(notes)],
      status: STATUS.ok,
      remarks: [],
    };
  },

  async classify({ operands, format, failOn }) {
    const operand = operands.join(" ") || "-";
    const judgement = classify(
      /\s/.test(operand) && !existsSync(operand) ? operand : await readText(operand),
    );
    const rows = judgementRows(judgement);
    const markdown = rows.map(([label, value]) => `- **${label}:** ${plain(value)}\n`);
    return {
      output: { json: json(judgement), markdown, text: [judgementText(rows)] }[format],
      ...judge([judgement], [], failOn),
    };
  },
};

function isFiltered(request: Pick<Request, "filter">): boolean {
  return Object.values(request.filter).some((value) => (Array.isArray(value) ? value.length > 0 : value));
}

function judge(
  notes: (Classification & { touches?: string[] })[],
  diagnostics: Diagnostic[],
  failOn: Condition[],
): Omit<Outcome, "output"> {
  const remarks = failOn.flatMap((condition) => {
    const { length } = notes.filter((note) =>
      condition === "touches" ? note.touches?.length : note[condition],
    );
    return length > 0 ? [`--fail-on ${condition} matched ${count(length, "note")}.`] : [];
  });
  if (remarks.length > 0) return { status: STATUS.found, remarks };
  const doubt = diagnostics.find(({ code }) => INCOMPLETE.test(code));
  if (failOn.length === 0 || doubt === undefined) return { status: STATUS.ok, remarks };
  return { status: STATUS.incomplete, remarks: [`--fail-on cannot vouch for this: ${doubt.message}`] };
}

function nearest(text: string, wanted: string): string {
  const versions = parse(text)
    .releases.flatMap(({ version }) => version ?? [])
    .sort(compareVersions);
  const after = versions.filter((version) => compareVersions(version, wanted) < 0).length;
  return versions.slice(Math.max(after - 1, 0), after + 1).join(" and ") || "none";
}

function judgementRows(judgement: ReturnType<typeof classify>): [string, string][] {
  const { kind, basis, confidence, evidence, breaking, security, securityBasis, subjects, content } =
    judgement;
  const because = (words: string | null): string => (words ? `, from "${words}"` : "");
  const certainty = basis === "wording" ? `inferred, ${Math.round(confidence * 100)}% sure` : "declared";
  const securityWord = securityBasis === "wording" ? "likely" : "declared";
  return [
    ["Kind", `${kind} (${certainty}${because(evidence.join('", "'))})`],
    ["Breaking", breaking === null ? "no sign of it" : breaking + because(judgement.breakingEvidence)],
    ["Security", security ? securityWord + because(judgement.securityEvidence) : "no sign of it"],
    ...subjects.map(({ name, type, fate }): [string, string] => [
      "Subject",
      `${name} (${type}, ${fate ?? "mentioned"})`,
    ]),
    ...(content === "change"
      ? []
      : [["Caution", `this reads as ${content}, not as a release note`] as [string, string]]),
  ];
}
