import { checkArray, checkObject, mistake } from "./arguments.js";
import { code, link, plain } from "./markdown-text.js";
import * as report from "./report.js";
import type { Entry } from "./types.js";
import type { MarkdownOptions, Upgrade, UpgradeEntry, UpgradeSubject } from "./upgrade-types.js";

/** A note that does not fit whole is cut to this many characters before it is given up. */
const SHORT_NOTE = 300;

/** A note or a row. */
interface Item {
  /** What to write first if this opens a section. */
  heading: string;
  whole: string;
  entry?: UpgradeEntry;
}

/**
 * An upgrade as Markdown for a pull request. The notes' text stays text: it cannot add HTML, links or
 * headings, or ping anyone. To render part of a result, pass `{ ...result, entries: filter(…) }`.
 */
export function toMarkdown(upgrade: Upgrade, options: MarkdownOptions = {}): string {
  if (typeof upgrade !== "object" || upgrade === null)
    throw mistake("upgrade", "a result of upgrade()", upgrade);
  checkArray("upgrade.entries", upgrade.entries);
  const { maxLength = Infinity } = checkObject("options", options, ["maxLength"]);
  if (typeof maxLength !== "number") throw mistake('option "maxLength"', "a number", maxLength);
  if (!(maxLength >= 0)) throw new RangeError('changelens: option "maxLength" must be 0 or more');

  const warnings = upgrade.diagnostics.map(({ message }) => `\n> **Warning:** ${plain(message)}\n`);
  let markdown = `## ${plain(report.title(upgrade))}\n\n${report.summary(upgrade)}\n${warnings.join("")}`;
  const items = itemsOf(upgrade);
  const length = items.reduce(
    (sum, { heading, whole }) => sum + heading.length + whole.length,
    markdown.length,
  );
  // No count of what is left out is longer than that of everything.
  const room = length <= maxLength ? maxLength : maxLength - leftOut(items).length;
  for (const [index, { heading, whole, entry }] of items.entries()) {
    const fits = (text: string): boolean => markdown.length + heading.length + text.length <= room;
    const text = fits(whole) || entry === undefined ? whole : note(entry, upgrade, SHORT_NOTE);
    if (!fits(text)) return markdown + leftOut(items.slice(index));
    markdown += heading + text;
  }
  return markdown;
}

/** In the order in which they are written and, from the end, left out. */
function itemsOf(upgrade: Upgrade): Item[] {
  const section = (title: string, items: Omit<Item, "heading">[], opening = ""): Item[] =>
    items.map((item, index) => ({ ...item, heading: index === 0 ? `\n### ${title}\n\n${opening}` : "" }));
  const notes = (areOthers: boolean): Item[] =>
    report
      .byUrgency(upgrade.entries)
      .filter(([urgency]) => (urgency === "other") === areOthers)
      .flatMap(([urgency, entries]) =>
        section(
          report.SECTION_TITLES[urgency],
          entries.map((entry) => ({ whole: note(entry, upgrade), entry })),
        ),
      );
  return [
    ...notes(false),
    ...section(
      "Flags, APIs and other names, judging by the wording",
      upgrade.subjects.filter(report.isNoteworthy).map((subject) => ({ whole: subjectRow(subject) })),
      "| Name | Type | History | Use instead |\n|---|---|---|---|\n",
    ),
    ...section(
      "Introductions",
      upgrade.intros.map(({ version, text }) => ({
        whole: listItem(`${version ?? "No version"}: ${text}`, ""),
      })),
    ),
    ...notes(true),
    ...section(
      "Dependencies",
      upgrade.dependencies.map((row) => ({ whole: `- ${code(row.name)}: ${plain(report.bump(row))}\n` })),
    ),
  ];
}

function note(entry: UpgradeEntry, upgrade: Upgrade, limit = Infinity): string {
  const isCut = entry.text.length > limit;
  const text = isCut
    ? `${entry.text.slice(0, limit).replace(/[\ud800-\udbff]$/, "")}… (cut short)`
    : entry.text;
  return noteMarkdown({ ...entry, text }, entry.touches, report.timing(entry, upgrade));
}

export function noteMarkdown(entry: Entry, touches: string[] = [], timing: string[] = []): string {
  const refs = report.citedRefs(entry).map((ref) => link(report.refLabel(ref), ref.url));
  const details = [
    ...(touches.length > 0 ? [`**you use** ${touches.map(code).join(", ")}`] : []),
    ...report.alarms(entry).map((alarm) => `**${alarm}**`),
    report.kindLabel(entry),
    ...timing.map(plain),
    ...(refs.length > 0 ? [refs.join(", ")] : []),
  ];
  return listItem(report.scopedText(entry), ` — ${details.join(" · ")}`);
}

/** The first line with `details`, and each further line as a sub-bullet. */
function listItem(text: string, details: string): string {
  const [first = "", ...rest] = text.split("\n").filter((line) => line.trim() !== "");
  const further = rest.map((line) => `  - ${plain(line.replace(/^\s*- /, ""))}\n`);
  return `- ${plain(first)}${details}\n${further.join("")}`;
}

function subjectRow(subject: UpgradeSubject): string {
  const { name, used, type, replacement } = subject;
  const cells = [
    `${code(name)}${used ? " **(you use it)**" : ""}`,
    type,
    plain(report.story(subject)),
    replacement === null ? "" : code(replacement),
  ];
  return `| ${cells.join(" | ")} |\n`;
}

function leftOut(items: Item[]): string {
  const entries = items.flatMap(({ entry }) => entry ?? []);
  const rows = items.length - entries.length;
  const parts = [
    ...(entries.length > 0 ? [`${report.count(entries.length, "change")} (${report.tally(entries)})`] : []),
    ...(rows > 0 ? [`${report.count(rows, "summary row")}`] : []),
  ];
  return `\n**Left out for length:** ${parts.join(" and ")}.\n`;
}
