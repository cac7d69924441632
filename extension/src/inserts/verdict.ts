/** The table at the top of a bot's pull request: one row for each package, worst first. */

import { bump, requirementLabel } from "../../../pkg/src/present/labels.js";
import { count } from "../../../pkg/src/present/numbers.js";
import { NOTES_LABELS, packagesSummary, worstFirst } from "../../../pkg/src/present/packages.js";
import { requirementsOf, verdict as verdictOf } from "../../../pkg/src/present/verdict.js";
import { MARKS, type Mark } from "../answer/marks.js";
import type { Row } from "../answer/updates.js";
import { element } from "../element.js";
import type { ShownUpdate, Source } from "../pages/types.js";
import { withRange } from "../range-link.js";
import { link, markCounts, part, spaced } from "./parts.js";

export function verdict(rows: Row[], updates: ShownUpdate[], sources: Source[], caveats: string[]): Element {
  const body = worstFirst(rows).flatMap((row) => {
    const update = updates[row.index];
    const own = sources.filter((source) => source.update === row.index);
    return update ? [tableRow(row, update, own)] : [];
  });
  return element(
    "div",
    { "data-changelens-ui": "verdict", role: "region", "aria-label": "changelens verdict" },
    element("p", {}, element("b", {}, headline(rows)), element("small", {}, "changelens")),
    element("div", { role: "table", "aria-label": "Packages" }, ...body),
    ...caveats.map((caveat) => element("p", {}, part("warning", caveat))),
  );
}

function headline(rows: Row[]): string {
  const [only] = rows.length === 1 ? rows : [];
  if (!only) return packagesSummary(rows);
  return only.upgrade ? verdictOf(only.upgrade).text : "This description has no notes to read.";
}

const buttonTo = (update: number, chip: string, text: string) =>
  element(
    "button",
    { type: "button", "data-changelens-chip": chip, "data-changelens-update": `${update}` },
    text,
  );

function tableRow(row: Row, update: ShownUpdate, sources: Source[]): Element {
  const button = (chip: string, text: string) => buttonTo(row.index, chip, text);
  const entries = row.upgrade?.entries ?? [];
  const findings: Element[] = [
    ...markCounts(entries).map(({ mark, text }) => button(mark, text)),
    ...requirementsOf(row.upgrade ?? {}).map((demand) => part("warning", requirementLabel(demand))),
    ...(entries.length > 0 ? [button("remark", count(entries.length, "note"))] : []),
  ];
  if (row.notes !== "found" && !update.isRemoved) findings.push(...shortfall(row, update, sources));
  const versions = update.isRemoved ? "removed" : update.to ? bump(row) : "";
  return element(
    "div",
    { role: "row" },
    ...spaced([
      element("span", { role: "rowheader" }, button("total", row.name)),
      element("span", { role: "cell" }, part("remark", versions)),
      element("span", { role: "cell" }, ...spaced(findings)),
    ]),
  );
}

/** What is missing from a package's notes, and where to find it. */
function shortfall({ notes }: Row, update: ShownUpdate, sources: Source[]): Element[] {
  const said = (words: string, url: string | undefined, action: string) => [
    part("warning", words),
    ...(url ? [link(withRange(url, update), action)] : []),
  ];
  const cut = sources.find(({ cutShortBy }) => cutShortBy);
  if (cut) return said("cut short", cut.fullNotes, "Read the full notes");
  if (notes === "none" && update.sibling !== undefined)
    return [
      part("warning", NOTES_LABELS.none),
      buttonTo(update.sibling, "link", "See those of its repository"),
    ];
  if (notes === "none") return said(NOTES_LABELS.none, update.link, "Look for them");
  if (sources.every(({ isAlert }) => isAlert)) return said("no release notes", update.link, "Look for them");
  return said(
    "some may be missing",
    sources.find(({ fullNotes }) => fullNotes)?.fullNotes,
    "Read the full notes",
  );
}

/** The package, and perhaps the mark, whose button in the verdict was pressed. */
export function pressedIn({ target }: Event): { update: number; mark: Mark | undefined } | undefined {
  const button = target instanceof Element && target.closest<HTMLElement>("[data-changelens-update]");
  if (!button) return undefined;
  const { changelensUpdate, changelensChip } = button.dataset;
  return { update: Number(changelensUpdate), mark: MARKS.find(({ mark }) => mark === changelensChip)?.mark };
}
