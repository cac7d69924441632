/** The Markdown reports: one upgrade, an update of several packages, and a list of releases. */

import type { Entry } from "../types.js";
import type { Upgrade, UpgradeEntry, UpgradeSubject, Urgency } from "../upgrade-types.js";
import { warningsOf } from "./diagnostics.js";
import * as labels from "./labels.js";
import { fit, type Item, type Section } from "./markdown-budget.js";
import { listItem, noteMarkdown, placeRows, type NoteOptions } from "./markdown-note.js";
import { code, inline, plain, row, tableHead } from "./markdown-text.js";
import { numeral } from "./numbers.js";
import {
  FACTS_TITLE,
  lacksNotes,
  notesLabel,
  packageCounts,
  packagesSummary,
  type Fact,
  type PackageUpdate,
} from "./packages.js";
import type { LineText } from "./places.js";
import { byUrgency } from "./urgency.js";
import { notChecked, requirementsOf, summary, verdict } from "./verdict.js";

/** The most characters that GitHub takes in a comment. */
export const MAX_COMMENT_LENGTH = 65_536;

export interface ReportOptions {
  /** The least urgent notes are left out and counted. */
  maxLength?: number | undefined;
  /** Sentences to write as warnings, such as that the list is filtered. */
  caveats?: readonly string[] | undefined;
  /** Sentences to write under the summary, such as what was skipped. */
  remarks?: readonly string[] | undefined;
  /** Shows each affected line's text; see `lineTextOf`. */
  lineText?: LineText | undefined;
  /** Folds no section away. */
  isUnfolded?: boolean | undefined;
}

const warning = (message: string): string => `\n> **Warning:** ${plain(message)}\n`;
const warnings = (upgrade: Upgrade | null, caveats: readonly string[] = []): string[] =>
  warningsOf(upgrade, caveats).map(warning);

export function upgradeMarkdown(
  upgrade: Upgrade,
  options: ReportOptions & Pick<PackageUpdate, "listed"> & { name?: string | null | undefined } = {},
): string {
  const head = `## ${plain(labels.upgradeTitle(upgrade, options.name))}\n\n${lead(upgrade, options.remarks)}`;
  const sections = upgradeSections(options.listed ?? upgrade, "###", options);
  return fit(head + warnings(upgrade, options.caveats).join(""), sections, options.maxLength);
}

/**
 * One row for each package, in the order given, and then each one's notes. They share the length by urgency.
 * The headline is about `whole`, where `updates` are only a part of it.
 */
export function packagesMarkdown(
  updates: readonly PackageUpdate[],
  options: ReportOptions & { title?: string | undefined; whole?: readonly PackageUpdate[] } = {},
): string {
  const { title = "Dependency update", whole = updates, remarks = [], caveats, maxLength } = options;
  const sentences = [`**${packagesSummary(whole)}**`, ...remarks.map(plain)];
  const head = `## ${plain(title)}\n\n${sentences.join(" ")}\n${warnings(null, caveats).join("")}`;
  const details = updates.flatMap(({ name, upgrade, caveats, facts = [], ...update }): Section[] => {
    // The verdict is on the notes alone, and must not say that nothing matched above a fact that did.
    const hasLead = upgrade && facts.every(({ places }) => places.length === 0);
    const heading = `\n### ${code(name)} ${inline(labels.bump(update))}\n${hasLead ? `\n${lead(upgrade)}` : ""}`;
    const doubts = { rank: 2, opening: "", items: warnings(upgrade, caveats).map((whole) => ({ whole })) };
    const parent = { heading };
    const notes = upgrade ? upgradeSections(update.listed ?? upgrade, "####", options) : [];
    return [doubts, factsSection(facts, options), ...notes].map((section) => ({ ...section, parent }));
  });
  return fit(head, [...overview(updates), ...details], maxLength);
}

function factsSection(facts: readonly Fact[], { lineText }: ReportOptions): Section {
  const items = facts.map((fact) => {
    const write = (isShort: boolean) =>
      listItem({ text: fact.text, scope: null }, "", placeRows(fact, { lineText, isShort }));
    return { whole: write(false), short: () => write(true) };
  });
  return { rank: 0, opening: `\n#### ${FACTS_TITLE} (${facts.length})\n\n`, items };
}

function overview(updates: readonly PackageUpdate[]): Section[] {
  const isChecked = updates.some((update) => update.upgrade?.checked || packageCounts(update).touches > 0);
  const columns = [
    ...(isChecked ? [["touches", "Affects you"] as const] : []),
    ["breaking", "Declared breaking"],
    ["likely-breaking", "Likely breaking"],
    ["security", "Security"],
  ] as const;
  const items = updates.map((update) => {
    const counts = packageCounts(update);
    const isInDoubt = lacksNotes(update);
    const cells = columns.map(([mark]) => {
      if (counts[mark] > 0) return `**${numeral(counts[mark])}**`;
      return isInDoubt ? "?" : update.upgrade ? "0" : "";
    });
    const notes = isInDoubt ? `**${notesLabel(update)}**` : notesLabel(update);
    return { whole: row([code(update.name), inline(labels.bump(update)), ...cells, notes]) };
  });
  const titles = ["Package", "Versions", ...columns.map(([, title]) => title), "Notes"];
  return [{ rank: -1, opening: `\n${tableHead(titles)}`, items }];
}

export function releasesMarkdown(
  releases: readonly (labels.ReleaseHeading & { intro: string; entries: readonly Entry[]; file?: string })[],
  { maxLength, caveats }: Pick<ReportOptions, "maxLength" | "caveats"> = {},
): string {
  const sections = releases.map(({ intro, entries, file, ...release }): Section => {
    const title = `\n## ${plain(labels.releaseTitle(release))}${file ? ` in ${code(file)}` : ""}\n`;
    const paragraphs = intro.split("\n").filter((line) => line.trim() !== "");
    const opening = title + paragraphs.map((line) => `\n${plain(line)}\n`).join("");
    if (entries.length === 0) return { rank: 0, opening: "", items: [{ whole: opening }] };
    return {
      rank: 0,
      opening: `${opening}\n`,
      items: entries.map((note) => item(note, { hasAuthors: true })),
    };
  });
  return fit(warnings(null, caveats).join(""), sections, maxLength).trimStart();
}

function lead(upgrade: Upgrade, remarks: readonly string[] = []): string {
  const scope = [notChecked(upgrade) ?? [], remarks.map(plain)].flat().join(" ");
  const counts = upgrade.entries.length > 0 ? ` ${summary(upgrade)}` : "";
  return `**${verdict(upgrade).text}**${counts}\n${scope && `\n${scope}\n`}`;
}

function item(note: Entry & Partial<UpgradeEntry>, options: NoteOptions): Item {
  return {
    note,
    whole: noteMarkdown(note, options),
    short: () => noteMarkdown(note, { ...options, isShort: true }),
  };
}

/** In the order in which they are written and, from the end, left out. */
function upgradeSections(
  upgrade: Upgrade,
  level: string,
  { lineText, isUnfolded }: ReportOptions,
): Section[] {
  const section = (title: string, items: Item[], isFolded: boolean, head = ""): Omit<Section, "rank"> => {
    const counted = `${title} (${numeral(items.length)})`;
    if (!isFolded || isUnfolded) return { opening: `\n${level} ${counted}\n\n${head}`, items };
    return {
      opening: `\n<details><summary>${counted}</summary>\n\n${head}`,
      items,
      closing: "\n</details>\n",
    };
  };
  const groups = byUrgency(upgrade.entries);
  const notes = (urgency: Urgency, isFolded: boolean) => {
    const { title = "", entries = [] } = groups.find((group) => group.urgency === urgency) ?? {};
    const items = entries.map((note) => item(note, { lineText, details: labels.timing(note, upgrade) }));
    return section(title, items, isFolded);
  };
  const requirements = requirementsOf(upgrade).map((requirement) => {
    const since = requirement.version === null ? "" : ` (${inline(requirement.version)})`;
    return {
      whole: `- **${plain(labels.requirementLabel(requirement))}**${since}: ${plain(requirement.text)}\n`,
    };
  });
  const subjects = upgrade.subjects.filter(labels.isNoteworthy).map(subjectRow);
  const intros = upgrade.intros.map(({ version, text }) => ({
    whole: listItem({ text: `${version ?? labels.NO_VERSION}: ${text}`, scope: null }),
  }));
  const dependencies = upgrade.dependencies.map((dependency) => ({
    whole: `- ${code(dependency.name)}: ${plain(labels.bump(dependency))}\n`,
  }));
  return [
    notes("touches", false),
    section(labels.REQUIREMENTS_TITLE, requirements, false),
    notes("breaking", false),
    notes("security", false),
    // Without the user's code to narrow them down, any of these may be the one that matters.
    notes("likely-breaking", Boolean(upgrade.checked)),
    notes("deprecation", true),
    section(labels.SUBJECTS_TITLE, subjects, true, tableHead(["Name", "Type", "History", "Use instead"])),
    section("Introductions", intros, true),
    notes("other", true),
    section("Dependencies", dependencies, true),
  ].map((unranked, rank) => ({ ...unranked, rank }));
}

function subjectRow(subject: UpgradeSubject): Item {
  const { name, used, type, replacement } = subject;
  const label = `${code(name)}${used ? " **(you use it)**" : ""}`;
  return {
    whole: row([label, type, plain(labels.story(subject)), replacement === null ? "" : code(replacement)]),
  };
}
