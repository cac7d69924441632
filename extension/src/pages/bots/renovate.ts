/**
 * Renovate's description, as `lib/workers/repository/update/pr/` writes it: a table of packages, any
 * vulnerability alerts, and under "Release Notes" a folded block for each package.
 */

import { readRendered } from "../../reading/rendered.js";
import type { Page, ShownUpdate, Source } from "../types.js";
import {
  addressOf,
  alertSource,
  blocksOf,
  cutAtEnd,
  linkIn,
  says,
  tableRows,
  textOf,
} from "./description.js";

const OPENING = /^This PR contains the following updates/;
const CUT = /PR body was truncated/;
/** A release's heading is its version as linked code, and perhaps its name. */
const VERSION = ":scope:is(h3) > a:first-child > code";
/** `owner/repository (package)`. */
const BLOCK_TITLE = /^(?:(\S+) \((.+)\)|(.*))$/;
/** Where the table shows ranges, its link to the diff has the versions that are installed. */
const DIFF_LINK = /\/diffs\/.+\/([^/]+)\/([^/]+)$/;

export function renovate(description: Element, author: string): Page | undefined {
  const blocks = blocksOf(description);
  const folded = blocks.filter((block) => block.matches("details") && blocksOf(block).some(versionOf));
  // A self-hosted Renovate can have any author, so its layout is enough.
  if (!/renovate/i.test(author) && folded.length === 0 && !says(blocks, OPENING)) return undefined;

  const notesStart = blocks.findIndex((block) => block.matches("h3") && textOf(block) === "Release Notes");
  const opening = notesStart < 0 ? blocks : blocks.slice(0, notesStart);
  const updates = readTable(opening);
  const notes = folded.flatMap((details) => readBlock(details, updates));
  if (updates.length === 0) return undefined;
  findSiblings(updates, notes);
  const sources = [...readAlerts(description, opening, updates), ...notes];
  const isCut = says(description.querySelectorAll("p"), CUT);
  return { sources, bot: { description, updates }, ...(isCut && cutAtEnd(sources, updates, "Renovate")) };
}

const versionOf = (block: Element) => textOf(block.querySelector(VERSION));

function readTable(blocks: Element[]): ShownUpdate[] {
  const updates = tableRows(blocks).flatMap(({ row, cells }): ShownUpdate[] => {
    const [named, change] = [cells.get("Package"), cells.get("Change")];
    if (!named || !change) return [];
    const shown = [...change.querySelectorAll("code")].map(textOf);
    const [from, to] = DIFF_LINK.exec(linkIn(change) ?? "")?.slice(1) ?? [shown.at(-2), shown.at(-1)];
    const links = [...named.querySelectorAll("a")];
    const link = ["changelog", "source"].map((word) => links.find((each) => textOf(each) === word));
    const name = textOf(named).replace(/ \(.*\)$/, "");
    return [{ name, from, to, link: addressOf(link.find(Boolean) ?? links[0]), element: row, warnings: [] }];
  });
  // A package has a row for each sort of dependency that it is.
  return [...new Map(updates.map((each) => [`${each.name} ${each.from} ${each.to}`, each])).values()];
}

/** Each release is a source of its own, so that no heading in its body can end it. */
function readBlock(details: Element, updates: ShownUpdate[]): Source[] {
  const [, repository, named, bare = ""] = BLOCK_TITLE.exec(textOf(details.querySelector("summary"))) ?? [];
  const name = named ?? bare;
  const known = updates.findIndex((update) => update.name === name);
  const update = known < 0 ? updates.push({ name, element: details, warnings: [] }) - 1 : known;

  const releases: { frame: Element[]; body: Element[] }[] = [];
  for (const block of blocksOf(details)) {
    const release = releases.at(-1);
    if (versionOf(block)) releases.push({ frame: [block], body: [] });
    else if (release?.body.length === 0 && textOf(block) === "Compare Source") release.frame.push(block);
    else if (!(block.matches("blockquote") && CUT.test(textOf(block)))) release?.body.push(block);
  }
  return releases.map(({ frame, body }) => ({
    root: details,
    frame,
    read: () => readRendered(body, (paragraph) => CUT.test(textOf(paragraph))),
    version: frame[0] && versionOf(frame[0]),
    repository: /^[\w.-]+\/[\w.-]+$/.test(repository ?? "") && isOnGitHub(frame[0]) ? repository : undefined,
    update,
    isInRange: true,
    summaryAbove: details,
    fullNotes: linkIn(frame[0])?.replace(/\/releases\/tag\/.*|#.*/, (end) =>
      end[0] === "#" ? "" : "/releases",
    ),
  }));
}

/** Renovate quotes a repository's notes once, however many of its packages are updated. */
function findSiblings(updates: ShownUpdate[], notes: Source[]): void {
  for (const [index, update] of updates.entries()) {
    if (notes.some((source) => source.update === index)) continue;
    const links = [...update.element.querySelectorAll("a")].map((link) => `${addressOf(link)}/`);
    const isLinked = ({ repository }: Source) =>
      links.some((link) => link.startsWith(`https://github.com/${repository}/`));
    update.sibling = notes.find(isLinked)?.update;
  }
}

const isOnGitHub = (heading?: Element) => linkIn(heading)?.startsWith("https://github.com/");

/**
 * An alert has one of two forms. Under "GitHub Vulnerability Alerts" it is a heading that links to the
 * advisory, above free text. Otherwise it is a title, a line of ids and a "More information" block.
 */
function readAlerts(description: Element, blocks: Element[], updates: ShownUpdate[]): Source[] {
  const start = blocks.findIndex((block) => textOf(block) === "GitHub Vulnerability Alerts");
  const alerts = blocks.flatMap((block, index): [Element, Element[]][] => {
    const isLink = block.matches("h4") && textOf(block.querySelector("a")) === textOf(block);
    if (start >= 0 && index > start && isLink) {
      const prose = blocks
        .slice(index + 1, index + 4)
        .find((each) => each.matches("p:not(:has(> strong:only-child))"));
      return [[block, prose ? [block, prose] : [block]]];
    }
    if (textOf(block.querySelector(":scope > summary")) !== "More information") return [];
    const [title, ids] = [blocks[index - 2], blocks[index - 1]];
    if (title?.matches("h3") && ids?.matches("p")) return [[title, [ids, title]]];
    return ids?.matches("h3") ? [[ids, [ids]]] : [];
  });
  return alerts.map(([element, words]) =>
    alertSource(description, element, words, ownerOf(element, updates)),
  );
}

/** Renovate does not say which package of a group an alert is for, and we do not guess. */
function ownerOf(alert: Element, updates: ShownUpdate[]): number {
  if (updates.length > 1 && !updates.at(-1)?.isUnnamed)
    updates.push({ name: "Vulnerability alerts", isUnnamed: true, element: alert, warnings: [] });
  return updates.length - 1;
}
