/** Reads notes that GitHub has rendered as HTML. */

import type { Span } from "changelens";

import { DomReader, type Block } from "../../../pkg/src/dom/blocks.js";
import { nextTask } from "../turns.js";
import { countLeading } from "./search.js";
import type { Placed, Reading } from "./types.js";

/** How long to read before the page gets a turn, in milliseconds. */
const SLICE = 25;

/** `isAside` picks out the paragraphs that are the page's own words and no part of the notes. */
export async function readRendered(
  root: Element,
  isAside?: (paragraph: Element) => boolean,
): Promise<Reading> {
  const writer = new DomReader({ isAside });
  const steps = writer.read(root.childNodes);
  for (let since = performance.now(); !steps.next().done;) {
    if (performance.now() - since < SLICE) continue;
    await nextTask();
    since = performance.now();
  }
  const { text, blocks } = writer;
  return {
    text,

    elementsIn: (span) => elementsIn(blocks, span),
    emptyHeadings: (hidden) => emptyHeadings(blocks, hidden),
  };
}

/** The innermost block that `span` starts in, and then the outermost of those that follow within it. */
function elementsIn(blocks: Block[], span: Span): Placed[] {
  const next = countLeading(blocks, ({ start }) => start <= span.start);
  let first = blocks[next - 1];
  while (first && first.end <= span.start) first = first.parent;
  // A span that starts in a line's indent belongs to the block on that line.
  const following = blocks[next];
  if (following && following.parent === first && first?.element.matches("ul, ol")) first = undefined;

  const found = first ? [first] : [];
  for (let index = next, block; (block = blocks[index]) && block.start < span.end; index++) {
    if (block.start >= (found.at(-1)?.end ?? 0)) found.push(block);
  }
  return found.map(({ element }, index) => ({ element, isFirst: index === 0 }));
}

function emptyHeadings(blocks: Block[], hidden: ReadonlySet<Element>): Block[] {
  const empty: Block[] = [];
  let open: { heading: Block; level: number; lost: boolean; kept: boolean }[] = [];
  const close = (level: number) => {
    for (const section of open) {
      if (section.level >= level && section.lost && !section.kept) empty.push(section.heading);
    }
    open = open.filter((section) => section.level < level);
  };
  let hiddenUntil = 0;
  for (const block of blocks) {
    const level = Number(/^H(\d)$/.exec(block.element.nodeName)?.[1]);
    if (level) close(level);
    if (hidden.has(block.element)) hiddenUntil = Math.max(hiddenUntil, block.end);
    if (block.start < hiddenUntil) for (const section of open) section.lost = true;
    else if (level) open.push({ heading: block, level, lost: false, kept: false });
    else if (!block.element.matches("ul, ol")) for (const section of open) section.kept = true;
  }
  close(1);
  return empty;
}
