/** An update of several packages as text for people: a line for each, and then what needs attention. */

import { bump } from "../../present/labels.js";
import { numeral } from "../../present/numbers.js";
import * as packages from "../../present/packages.js";
import { notChecked } from "../../present/verdict.js";
import { heading, line, table, unwrapped, type Piece, type Style } from "./terminal.js";
import { upgradeBody, warningText, type TextOptions, type View } from "./text-upgrade.js";

const VIEW: View = { touches: ["short", Infinity], breaking: ["brief", 5], security: ["brief", 3] };

export function* packagesText(
  updates: readonly packages.PackageUpdate[],
  { isAll, lineText, remarks, caveats }: TextOptions & { caveats: readonly string[] },
): Iterable<string> {
  const summary = line("", [packages.packagesSummary(updates), "bold"]);
  yield summary;
  if (remarks.length > 0) yield line("", [remarks.join(" "), "dim"]);
  yield* caveats.map(warningText);
  if (updates.length === 0) return;
  const titles = ["Package", "Versions", "Affects you", "Breaking", "Likely", "Security", "Notes"];
  yield `\n${table([titles.map((title) => [title, "dim"]), ...updates.map(row)], unwrapped).join("")}`;

  const detailed = updates.filter((update) =>
    isAll ? update.upgrade || update.caveats?.length : needsDetails(update),
  );
  for (const { name, upgrade, caveats = [], ...update } of detailed) {
    yield heading(`── ${name} ${bump(update)}`);
    const scope = upgrade && notChecked(upgrade);
    if (scope) yield line("", [scope, "dim"]);
    yield* [...caveats, ...(upgrade?.diagnostics ?? []).map(({ message }) => message)].map(warningText);
    const rest = upgrade ? yield* upgradeBody(upgrade, isAll ? null : VIEW, lineText) : [];
    if (rest.length > 0) yield line("  ", [`Not shown: ${rest.join(", ")}.`, "dim"]);
  }
  if (!isAll && updates.some(({ upgrade }) => upgrade?.entries.length))
    yield `\n${line("", ["--all shows every note.", "dim"])}`;
  // On a terminal, the top of a long report has scrolled away.
  if (process.stdout.isTTY && detailed.length > 1) yield summary;
}

function needsDetails(update: packages.PackageUpdate): boolean {
  const { touches, requirements, breaking, security } = packages.packageCounts(update);
  return (
    touches + requirements + breaking + security > 0 ||
    packages.lacksNotes(update) ||
    !!update.caveats?.length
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
