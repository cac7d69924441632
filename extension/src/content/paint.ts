/** Sets and removes our attributes, which is all that is ever done to GitHub's own elements. */

import { countLeading } from "../reading/search.js";
import { nextFrame } from "../scheduling.js";

/** No style depends on these, so they cost next to nothing to set. */
const FACTS = ["kind", "breaking", "security"] as const;
const LOOKS = ["tone", "basis", "urgent", "line", "badge", "older", "filtered", "current"] as const;

type Name = (typeof FACTS | typeof LOOKS)[number];
export type Attributes = { [Each in Name]?: string | undefined };

const withAttributes = (names: readonly Name[]) =>
  names.map((name) => [name, `data-changelens-${name}`] as const);
const [facts, looks] = [withAttributes(FACTS), withAttributes(LOOKS)];

export const ATTRIBUTES = [...facts, ...looks].map(([, attribute]) => attribute);
const MARKED = ATTRIBUTES.map((attribute) => `[${attribute}]`).join();

/** The browser styles and lays out all that changed in one task, so changes are spread over frames. */
const ELEMENTS_PER_FRAME = 150;

/** Makes the page carry `wanted` and nothing else, whatever it carries now: GitHub restores old copies. */
export async function paint(wanted: ReadonlyMap<Element, Attributes>): Promise<void> {
  const elements = new Set([...fromViewport([...wanted.keys()]), ...document.querySelectorAll(MARKED)]);
  for (const element of elements) apply(element, facts, wanted.get(element));
  let changed = 0;
  for (const element of elements) {
    if (apply(element, looks, wanted.get(element)) && ++changed % ELEMENTS_PER_FRAME === 0) await nextFrame();
  }
}

function apply(element: Element, attributes: typeof facts, wanted: Attributes = {}): boolean {
  let changed = false;
  for (const [name, attribute] of attributes) {
    const value = wanted[name] ?? null;
    if (element.getAttribute(attribute) === value) continue;
    if (value === null) element.removeAttribute(attribute);
    else element.setAttribute(attribute, value);
    changed = true;
  }
  return changed;
}

/** What the user is looking at comes first, and what is above it last. */
function fromViewport(elements: Element[]): Element[] {
  if (elements.length <= ELEMENTS_PER_FRAME || scrollY === 0) return elements;
  const above = countLeading(elements, (element) => element.getBoundingClientRect().bottom < 0);
  return [...elements.slice(above), ...elements.slice(0, above).reverse()];
}
