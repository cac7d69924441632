/** An update of several packages as text for people: a line for each, and then what needs attention. */

import { bump } from "../../present/labels.js";
import { numeral } from "../../present/numbers.js";
import * as packages from "../../present/packages.js";
import { notChecked } from "../../present/verdict.js";
import { heading, line, table, unwrapped, withReminder, type Piece, type Style } from "./terminal.js";
import { placesText } from "./text-note.js";
import { upgradeBody, warningsText, type TextOptions, type View } from "./text-upgrade.js";

const VIEW: View = { touches: ["short", Infinity], breaking: ["brief", 8], security: ["least", 3] };
/** For a package that only other packages depend on. */
const FAR_VIEW: View = { ...VIEW, breaking: ["brief", 2], security: ["least", 2] };
const RULE_WIDTH = 72;
const TITLES = ["Package", "Versions", "Affects you", "Breaking", "Likely", "Security", "Notes"];

export function packagesText(
  updates: readonly packages.PackageUpdate[],
  options: TextOptions & { whole: readonly packages.PackageUpdate[] },
): Iterable<string> {
  const { whole, isAll, remarks, caveats } = options;
  const summary = line("", [packages.packagesSummary(whole), "bold"]);

  function* pieces(): Iterable<string> {
    yield summary;
    if (remarks.length > 0) yield line("", [remarks.join(" "), "dim"]);
    yield* warningsText(null, caveats);
    if (updates.length === 0) return;
    yield `\n${table([TITLES.map((title) => [title, "dim"]), ...updates.map(row)], unwrapped).join("")}`;
    for (const update of updates)
      if (needsDetails(update) || (isAll && update.upgrade)) yield* details(update, options);
    if (!isAll && updates.some(({ upgrade }) => upgrade?.entries.length))
      yield `\n${line("", ["--all shows every note.", "dim"])}`;
  }
  return withReminder(pieces(), summary);
}

function* details(update: packages.PackageUpdate, { isAll, lineText }: TextOptions): Iterable<string> {
  const { name, upgrade, caveats, facts = [] } = update;
  yield heading(`── ${name} ${bump(update)} `.padEnd(RULE_WIDTH, "─"));
  const scope = upgrade && notChecked(upgrade);
  if (scope) yield line("", [scope, "dim"]);
  yield* warningsText(upgrade, caveats);
  for (const { text, places } of facts)
    yield (
      line("  • ", [text], [" (from its metadata)", "dim"]) +
      placesText(places, { length: isAll ? "whole" : "short", lineText })
    );
  const listed = packages.listedPart(update);
  const rest = listed
    ? yield* upgradeBody(listed, isAll ? null : update.direct === false ? FAR_VIEW : VIEW, lineText)
    : [];
  if (rest.length > 0) yield line("  ", [`Not shown: ${rest.join(", ")}.`, "dim"]);
}

function needsDetails(update: packages.PackageUpdate): boolean {
  const { touches, requirements, breaking, security } = packages.packageCounts(update);
  return (
    touches + requirements + breaking + security > 0 ||
    packages.lacksNotes(update) ||
    !!(update.caveats?.length || update.facts?.length)
  );
}

function row(update: packages.PackageUpdate): Piece[] {
  const counts = packages.packageCounts(update);
  const isInDoubt = packages.lacksNotes(update);
  const cell = (number: number, style: Style): Piece =>
    number > 0 ? [numeral(number), style] : [isInDoubt ? "?" : update.upgrade ? "0" : "", "dim"];
  return [
    [update.name],
    [bump(update)],
    cell(counts.touches, "magenta"),
    cell(counts.breaking, "red"),
    cell(counts["likely-breaking"], "yellow"),
    cell(counts.security, "red"),
    [packages.notesLabel(update), isInDoubt ? "yellow" : "dim"],
  ];
}
