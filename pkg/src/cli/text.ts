/** Results as text for people. */

import type { Classification, Entry, Release, Upgrade, Urgency } from "../api.js";
import * as report from "../present/labels.js";
import { scopePrefix } from "../present/note-text.js";
import { count } from "../present/numbers.js";
import * as reasons from "../present/reasons.js";
import { byUrgency } from "../present/urgency.js";
import { summary } from "../present/verdict.js";
import { line, type Piece, type Style } from "./terminal.js";

const URGENCY_STYLES: Record<Urgency, Style> = {
  touches: "magenta",
  breaking: "red",
  security: "red",
  "likely-breaking": "yellow",
  deprecation: "yellow",
  other: "bold",
};
/** A longer name pushes its own row out, and not the whole column. */
const MAX_NAME_COLUMN = 44;

const heading = (text: string, style: Style = "bold"): string => `\n${line("", [text, style])}`;
const dotted = (pieces: Piece[]): Piece[] =>
  pieces.flatMap((piece, index): Piece[] => (index === 0 ? [piece] : [[" · ", "dim"], piece]));

export function* upgradeText(upgrade: Upgrade): Iterable<string> {
  const warnings = upgrade.diagnostics.map(({ message }) => line("", ["Warning: ", "yellow"], [message]));
  yield line("", [report.upgradeTitle(upgrade), "bold"]) + line("", [summary(upgrade)]) + warnings.join("");
  for (const { urgency, title, entries } of byUrgency(upgrade.entries)) {
    yield heading(`${title} (${entries.length})`, URGENCY_STYLES[urgency]);
    for (const entry of entries) {
      const uses: Piece[] =
        entry.touches.length > 0 ? [[`you use ${entry.touches.join(", ")}`, "magenta"]] : [];
      yield entryText(entry, uses, report.timing(entry, upgrade));
    }
  }
  yield* table(
    "Flags, APIs and other names, judging by the wording",
    upgrade.subjects.filter(report.isNoteworthy).map((subject) => {
      const advice = subject.replacement === null ? "" : `; use ${subject.replacement}`;
      return [
        subject.name,
        [report.story(subject) + advice],
        [subject.used ? " (you use it)" : "", "magenta"],
      ];
    }),
  );
  for (const { version, text } of upgrade.intros) {
    yield heading(version === null ? "Introduction" : `Introduction to ${version}`) + paragraphs(text, "  ");
  }
  yield* table(
    "Dependencies",
    upgrade.dependencies.map((row) => [row.name, [report.bump(row)]]),
  );
  // On a terminal, the top of a long report has scrolled away.
  if (process.stdout.isTTY && upgrade.entries.length > 10)
    yield `\n${line("", [summary(upgrade), "bold"])}${warnings.join("")}`;
}

export function* releasesText(releases: Release[]): Iterable<string> {
  for (const [index, release] of releases.entries()) {
    yield (index > 0 ? "\n" : "") + line("", [report.releaseTitle(release), "bold"]);
    yield paragraphs(release.intro, "  ");
    for (const entry of release.entries) yield entryText(entry, [], []);
    const rows = [
      ...(release.dependencies.length > 0 ? [count(release.dependencies.length, "dependency row")] : []),
      ...(release.downloads.length > 0 ? [count(release.downloads.length, "download")] : []),
    ];
    if (rows.length > 0) yield line("  ", [`${rows.join(" and ")}; see --json`, "dim"]);
  }
}

export function judgementText(rows: [label: string, value: string][]): string {
  return rows.map(([label, value]) => line(`${label}:`.padEnd(10), [value])).join("");
}

function entryText(entry: Entry, first: Piece[], timing: string[]): string {
  const [opening = "", ...rest] = (scopePrefix(entry) + entry.text).split("\n");
  const refs = report.citedRefs(entry).map(report.refLabel).join(", ");
  const plain = [reasons.kindLabel(entry), ...timing, ...(refs ? [refs] : [])];
  const details = [...first, ...alarms(entry), ...plain.map((text): Piece => [text, "dim"])];
  return line("  • ", [opening]) + paragraphs(rest.join("\n"), "    ") + line("    ", ...dotted(details));
}

function alarms(classification: Classification): Piece[] {
  return reasons
    .alarms(classification)
    .map((alarm) => [alarm, alarm.startsWith("likely") ? "yellow" : "red"]);
}

function paragraphs(text: string, indent: string): string {
  const lines = text.split("\n").filter((part) => part.trim() !== "");
  return lines.map((part) => line(indent, [part])).join("");
}

function* table(title: string, rows: [name: string, ...Piece[]][]): Iterable<string> {
  if (rows.length > 0) yield heading(`${title} (${rows.length})`);
  const column = rows.reduce((most, [name]) => Math.max(most, Math.min(name.length, MAX_NAME_COLUMN)), 0);
  for (const [name, ...rest] of rows) yield line("  ", [`${name.padEnd(column)}  `, "cyan"], ...rest);
}
