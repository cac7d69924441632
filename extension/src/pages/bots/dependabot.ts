/**
 * Dependabot's description, as `message_builder.rb` and `metadata_presenter.rb` write it: a sentence for each
 * package, followed by its folded blocks. A group of five or more has a table too.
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

const BOT = "Dependabot";
const UPDATE = /^(?:Bumps|Updates) (\S+) (?:from (\S+) )?to (\S+?)\.?(?: |$)/;
const REQUIREMENT = /^Updates the requirements on (.+) to permit the latest version/;
const REMOVAL = /^Removes (\S+?)\.?(?: |$)/;
const GROUP = /^Bumps the \S+ group .*?: (.+)\.$/;
const SECURITY = /^This update includes (?:a )?security fix/;
const SOURCED = /^Sourced from (?:(\S+)'s )?/;
const CUT = /^(?:\.\.\.|…) \(truncated\)$/;
const DESCRIPTION_CUT = /^Description has been truncated$/;
const NO_BODY = /^No release notes provided\.$/;

export function dependabot(description: Element, author: string): Page | undefined {
  const blocks = blocksOf(description);
  const isBots = author.startsWith("/apps/dependabot");
  if (!isBots && !says(description.querySelectorAll(":scope > details > p"), SOURCED)) return undefined;

  const updates = new Updates();
  const sources: Source[] = [];
  let current: ShownUpdate | undefined;
  for (const block of blocks) {
    if (block.matches("p")) current = updates.readSentences(block) ?? current;
    for (const { row, cells } of tableRows([block])) updates.readRow(row, cells);
    if (!block.matches("details") || !block.querySelector(":scope > blockquote")) continue;
    // An update of requirements names all its packages in one sentence, so the block's own word counts most.
    const name = SOURCED.exec(textOf(block.querySelector(":scope > p")))?.[1];
    if (!current || (name && name !== current.name)) current = updates.add({ name: name ?? "" }, block);
    sources.push(...readBlock(block, current, updates.list.indexOf(current)));
  }
  // Without its block, the sentence is all that tells of a vulnerability.
  for (const [element, update] of updates.securityClaims) {
    const index = updates.list.indexOf(update);
    if (!sources.some((source) => source.isAlert && source.update === index))
      sources.unshift(alertSource(description, element, [element], index));
  }
  if (updates.list.length === 0) return undefined;
  const isCut = says(description.querySelectorAll("em"), DESCRIPTION_CUT);
  return {
    sources,
    bot: { description, updates: updates.list },
    ...(isCut && cutAtEnd(sources, updates.list, BOT)),
  };
}

function readBlock(details: Element, owner: ShownUpdate, update: number): Source[] {
  const title = textOf(details.querySelector(":scope > summary"));
  const quotes = [...details.querySelectorAll(":scope > blockquote")];
  if (title === "Upgrade guide")
    owner.warnings.push("The “Upgrade guide” block is not counted; read it too.");
  if (title === "Vulnerabilities fixed") {
    return quotes.map((quote) => {
      const words = quote.querySelector("strong") ?? quote.firstElementChild ?? quote;
      return { ...alertSource(details, quote, [words], update), summaryAbove: details };
    });
  }
  if (title !== "Release notes" && title !== "Changelog") return [];
  const isBots = (block: Element) => [CUT, DESCRIPTION_CUT, NO_BODY].some((words) => says([block], words));
  const isCut = says(details.querySelectorAll("p"), CUT);
  return quotes.map((root) => ({
    root,
    read: () => readRendered(root.childNodes, isBots),
    update,
    // Dependabot picks the releases by their tags, but a changelog may be quoted from its top.
    isInRange: title === "Release notes",
    summaryAbove: details,
    cutShortBy: isCut ? BOT : undefined,
    fullNotes: linkIn(details, ":scope > p a"),
  }));
}

type Named = Pick<ShownUpdate, "name" | "from" | "to" | "link" | "isRemoved">;

/** The packages in the order in which they are first named. Most are named twice. */
class Updates {
  readonly list: ShownUpdate[] = [];
  readonly securityClaims = new Map<Element, ShownUpdate>();

  /** One package may be updated from different versions in different folders, which are then two updates. */
  add(named: Named, element: Element): ShownUpdate {
    const isAlike = (a?: string, b?: string) => !a || !b || a === b;
    const known = this.list.find(
      ({ name, from, to }) => name === named.name && isAlike(from, named.from) && isAlike(to, named.to),
    );
    const update = known ?? { name: named.name, element, warnings: [] };
    if (!known) this.list.push(update);
    const given = Object.entries(named).filter(([, value]) => value);
    return Object.assign(update, Object.fromEntries(given), { element });
  }

  readRow(row: Element, cells: Map<string, Element>): void {
    const [name, from, to] = ["Package", "From", "To"].map((column) => textOf(cells.get(column)));
    if (name && to) this.add({ name, from, to, link: linkIn(cells.get("Package")) }, row);
  }

  /** Gives the package that the blocks after `paragraph` belong to, if it names one. */
  readSentences(paragraph: Element): ShownUpdate | undefined {
    const links = [...paragraph.querySelectorAll("a")];
    const add = (name: string, more: Partial<Named> = {}) =>
      this.add({ name, link: addressOf(links.find((link) => textOf(link) === name)), ...more }, paragraph);
    let last: ShownUpdate | undefined;
    for (const line of textOf(paragraph).split("\n")) {
      const [, name, from, to] = UPDATE.exec(line) ?? [];
      const removed = REMOVAL.exec(line)?.[1];
      const listed = (GROUP.exec(line) ?? REQUIREMENT.exec(line))?.[1];
      for (const each of listed?.split(/, | and /) ?? []) last = add(each);
      // "Bumps `spring.version`" names a build property, whose packages have their own sentences.
      const isProperty = line.startsWith("Bumps") && textOf(paragraph.querySelector("code")) === name;
      if (name && !isProperty) last = add(name, { from, to });
      if (removed) last = add(removed, { isRemoved: true });
    }
    const claim = [...paragraph.querySelectorAll("strong")].find((each) => SECURITY.test(textOf(each)));
    if (claim && last) this.securityClaims.set(claim, last);
    return last;
  }
}
