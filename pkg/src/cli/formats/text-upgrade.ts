/** An upgrade as text for people: what needs attention, and counts of the rest. */

import type { Upgrade, UpgradeEntry, Urgency } from "../../api.js";
import { warningsOf } from "../../present/diagnostics.js";
import * as labels from "../../present/labels.js";
import { shorten } from "../../present/note-text.js";
import { count, numeral } from "../../present/numbers.js";
import type { LineText } from "../../present/places.js";
import { byUrgency, URGENCY_LABELS, type UrgencyGroup } from "../../present/urgency.js";
import { notChecked, summary, verdict } from "../../present/verdict.js";
import { heading, line, table, withReminder, type Piece, type Style } from "./terminal.js";
import { noteText, paragraphs, type NoteLength } from "./text-note.js";

const URGENCY_STYLES: Record<Urgency, Style> = {
  touches: "magenta",
  breaking: "red",
  security: "red",
  "likely-breaking": "yellow",
  deprecation: "yellow",
  other: "bold",
};
const TONE_STYLES = { alarm: "red", caution: "yellow", quiet: "bold" } as const;

/** For each urgency that a view lists, the length of its notes and the most of them. The rest are counted. */
export type View = Partial<Record<Urgency, [length: NoteLength, most: number]>>;

const WHOLE: [NoteLength, number] = ["whole", Infinity];
const EVERYTHING = Object.fromEntries(Object.keys(URGENCY_STYLES).map((urgency) => [urgency, WHOLE])) as View;
const WITH_CODE: View = { touches: ["short", Infinity], breaking: ["brief", 30], security: ["least", 12] };
/** With no code to narrow them down, any breaking note may be the one that matters. */
const WITHOUT_CODE: View = {
  breaking: ["brief", 40],
  security: ["least", 12],
  "likely-breaking": ["least", 20],
};
/** So few notes fit a screen whole. */
const FEW_NOTES = 15;

export interface TextOptions {
  isAll: boolean;
  lineText: LineText;
  /** Sentences to write under the counts. */
  remarks: readonly string[];
  /** Sentences to write as warnings. */
  caveats: readonly string[];
}

export const warningsText = (upgrade: Upgrade | null, caveats: readonly string[] = []): string[] =>
  warningsOf(upgrade, caveats).map((message) => line("", ["Warning: ", "yellow"], [message]));

export function upgradeText(
  upgrade: Upgrade,
  options: TextOptions & { name: string; listed: Upgrade | undefined },
): Iterable<string> {
  const { entries, checked } = upgrade;
  const { name, listed = upgrade, remarks, caveats, lineText } = options;
  const { tone, text } = verdict(upgrade);
  const verdictText = line("", [text, TONE_STYLES[tone]]);
  const isAll = options.isAll || (checked === null && entries.length <= FEW_NOTES);

  function* pieces(): Iterable<string> {
    yield line("", [labels.upgradeTitle(upgrade, name), "bold"]) + verdictText;
    if (entries.length > 0) yield line("", [summary(upgrade)]);
    const scope = [notChecked(upgrade) ?? [], remarks].flat().join(" ");
    if (scope !== "") yield line("", [scope, "dim"]);
    yield* warningsText(upgrade, caveats);
    const rest = yield* upgradeBody(listed, isAll ? null : checked ? WITH_CODE : WITHOUT_CODE, lineText);
    if (rest.length === 0) return;
    const hint = checked ? "--breaking every breaking note" : "--uses DIR finds what affects your code";
    yield `\n${line("", [`Not shown: ${rest.join(", ")}.`])}`;
    yield line("", [`--all shows everything, and ${hint}.`, "dim"]);
  }
  return withReminder(pieces(), verdictText);
}

/** Writes the sections of `view`, or all if it is null, and returns the counts of what it left out. */
export function* upgradeBody(
  upgrade: Upgrade,
  view: View | null,
  lineText: LineText,
): Generator<string, string[]> {
  const rest: string[] = [];
  function* section({ urgency, title, entries }: UrgencyGroup<UpgradeEntry>): Iterable<string> {
    const [length, most] = (view ?? EVERYTHING)[urgency] ?? ["brief", 0];
    const more = Math.max(entries.length - most, 0);
    const share = `${more > 0 ? `${most} of ` : ""}${numeral(entries.length)}`;
    if (most > 0) yield heading(`${title} (${share})`, URGENCY_STYLES[urgency]);
    for (const entry of entries.slice(0, most))
      yield noteText(entry, { timing: labels.timing(entry, upgrade), length, lineText });
    const sort = urgency === "deprecation" ? urgency : `${URGENCY_LABELS[urgency].counted} note`;
    if (more > 0) rest.push(count(more, most > 0 ? `more ${sort}` : sort));
  }
  const groups = byUrgency(upgrade.entries);
  for (const group of groups) if (group.urgency === "touches") yield* section(group);
  yield* requirementsText(upgrade);
  for (const group of groups) if (group.urgency !== "touches") yield* section(group);

  if (view === null) yield* summaries(upgrade);
  else if (upgrade.intros.length > 0) rest.push(count(upgrade.intros.length, "introduction"));
  return rest;
}

function* requirementsText({ requirements }: Upgrade): Iterable<string> {
  if (requirements.length > 0)
    yield heading(`${labels.REQUIREMENTS_TITLE} (${requirements.length})`, "yellow");
  for (const requirement of requirements) {
    const source = [requirement.version, shorten(requirement.text, 140)].filter(Boolean).join(": ");
    yield line("  • ", [labels.requirementLabel(requirement)], [` · ${source}`, "dim"]);
  }
}

function* summaries({ subjects, intros, dependencies }: Upgrade): Iterable<string> {
  const titled = (title: string, rows: Piece[][]): string[] =>
    rows.length > 0 ? [heading(`${title} (${numeral(rows.length)})`), ...table(rows)] : [];
  yield* titled(
    labels.SUBJECTS_TITLE,
    subjects.filter(labels.isNoteworthy).map((subject) => {
      const advice = subject.replacement === null ? "" : `; use ${subject.replacement}`;
      const story = labels.story(subject) + advice;
      return [[subject.name, "cyan"], subject.used ? [`${story} (you use it)`, "magenta"] : [story]];
    }),
  );
  for (const { version, text } of intros)
    yield heading(version === null ? "Introduction" : `Introduction to ${version}`) + paragraphs(text, "  ");
  yield* titled(
    "Dependencies",
    dependencies.map((row) => [[row.name, "cyan"], [labels.bump(row)]]),
  );
}
