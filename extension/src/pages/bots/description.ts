/** What both bots' descriptions need in order to be read. */

import { inlineMarkdown, isUnread, plainText, webAddress } from "../../../../pkg/src/dom/inline.js";
import { readAlert } from "../../reading/alert.js";
import type { Page, ShownUpdate, Source } from "../types.js";

export const textOf = (node: Node | null | undefined): string => (node ? plainText(node).trim() : "");

export const says = (elements: Iterable<Element>, words: RegExp): boolean =>
  [...elements].some((element) => words.test(textOf(element)));

/** The children that the bot wrote, without the lines that we have added. */
export const blocksOf = (parent: Element): Element[] =>
  [...parent.children].filter((each) => !isUnread(each));

export const addressOf = (link: Element | null | undefined): string | undefined =>
  link ? webAddress(link, "href") : undefined;

export const linkIn = (parent: Element | undefined, selector = "a"): string | undefined =>
  addressOf(parent?.querySelector(selector));

/** The rows of the tables among `blocks`, each as its cells by the name of their column. */
export function tableRows(blocks: Element[]): { row: Element; cells: Map<string, Element> }[] {
  const tables = blocks.flatMap((block) => {
    const table = block.matches("table") ? block : block.querySelector(":scope:not(details) > table");
    return table ? [table as HTMLTableElement] : [];
  });
  return tables.flatMap(({ rows: [head, ...rows] }) => {
    const columns = [...(head?.cells ?? [])].map(textOf);
    return rows.map((row) => ({
      row,
      cells: new Map([...row.cells].map((cell, index) => [columns[index] ?? "", cell])),
    }));
  });
}

/** A vulnerability that the update fixes, as one note in `words`, marked on `element`. */
export function alertSource(root: Element, element: Element, words: Element[], update: number): Source {
  const note = () => words.map((each) => inlineMarkdown(each.childNodes)).join(": ");
  return { root, frame: [element], update, isAlert: true, read: () => readAlert(element, note()) };
}

/** A description that is too long loses the end of its last notes, and the notes of later packages. */
export function cutAtEnd(sources: Source[], updates: ShownUpdate[], bot: string): Pick<Page, "warnings"> {
  const last = sources.at(-1);
  if (last && !last.isAlert) last.cutShortBy = bot;
  const withNotes = new Set(sources.map(({ update }) => update));
  const isAnyLost = updates.some((update, index) => !withNotes.has(index) && !update.isRemoved);
  const warning = `${bot} cut the description short, so the notes of whole packages may be missing.`;
  return { warnings: isAnyLost || updates.length !== 1 ? [warning] : [] };
}
