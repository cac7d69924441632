/** Reads notes that GitHub has rendered as HTML. */

import type { Span } from "changelens";

import { DomReader, type Block } from "../../../pkg/src/dom/blocks.js";
import { nextTask } from "../scheduling.js";
import { countLeading } from "./search.js";
import type { Placed, Reading } from "./types.js";
import { sideOfElement } from "./viewport.js";

/** How long to read without a pause, in milliseconds. */
const SLICE = 25;
/** These stay with the element that they label. */
const LABELS = "summary, thead, a.anchor, .markdown-alert-title, [data-changelens-ui]";

/** `isAside` picks out the paragraphs that are the page's own words and no part of the notes. */
export async function readRendered(
  content: Iterable<Node>,
  isAside?: (paragraph: Element) => boolean,
): Promise<Reading> {
  const nodes = [...content];
  const reader = new DomReader({ isAside });
  const steps = reader.read(nodes);
  for (let since = performance.now(); !steps.next().done;) {
    if (performance.now() - since < SLICE) continue;
    await nextTask();
    since = performance.now();
  }
  const { text, blocks } = reader;
  return {
    text,
    elementsIn: (span) => elementsIn(blocks, span),
    elementsApartFrom: (kept) => elementsApartFrom(blocks, nodes, kept),
    sideOf: (span) => sideOfElement(elementsIn(blocks, span)[0]?.element),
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

function elementsApartFrom(blocks: Block[], nodes: Node[], kept: ReadonlySet<Element>): Element[] {
  const whole = new Set([...kept, ...headingsAbove(blocks, kept)]);
  const holders = new Set<Element>();
  for (const element of whole) {
    for (let up = element.parentElement; up && !holders.has(up); up = up.parentElement) holders.add(up);
  }
  const apart = (element: Node): Element[] => {
    if (!(element instanceof Element) || whole.has(element) || element.matches(LABELS)) return [];
    if (!holders.has(element)) return [element];
    // The words of a bullet that groups others are their label.
    const children = [...element.children].filter(
      (child) => !element.matches("li") || child.matches("ul, ol"),
    );
    return children.flatMap(apart);
  };
  return nodes.flatMap(apart);
}

function headingsAbove(blocks: Block[], kept: ReadonlySet<Element>): Set<Element> {
  const found = new Set<Element>();
  let open: Element[] = [];
  for (const { element } of blocks) {
    if (/^H\d$/.test(element.nodeName))
      open = [...open.filter((each) => each.nodeName < element.nodeName), element];
    if (kept.has(element)) for (const heading of open) found.add(heading);
  }
  return found;
}
