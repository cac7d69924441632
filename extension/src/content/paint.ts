/** Sets and removes our attributes, which is all that is ever done to GitHub's own elements. */

const NAMES = [
  ...["kind", "breaking", "security", "tone", "basis", "urgent", "line", "badge"],
  ...["older", "filtered", "current"],
] as const;

export type Marks = { [Name in (typeof NAMES)[number]]?: string | undefined };

export const ATTRIBUTES = NAMES.map((name) => `data-changelens-${name}`);
const MARKED = ATTRIBUTES.map((attribute) => `[${attribute}]`).join();

/** The browser styles and lays out all that changed in one task, so changes are spread over frames. */
const ELEMENTS_PER_FRAME = 400;

/** Makes the page carry `wanted` and nothing else, whatever it carries now: GitHub restores old copies. */
export async function paint(wanted: ReadonlyMap<Element, Marks>): Promise<void> {
  let changed = 0;
  for (const element of new Set([...wanted.keys(), ...document.querySelectorAll(MARKED)])) {
    if (apply(element, wanted.get(element) ?? {}) && ++changed % ELEMENTS_PER_FRAME === 0) await nextFrame();
  }
}

function apply(element: Element, marks: Marks): boolean {
  let changed = false;
  for (const [index, name] of NAMES.entries()) {
    const [attribute, value] = [ATTRIBUTES[index] as string, marks[name] ?? null];
    if (element.getAttribute(attribute) === value) continue;
    if (value === null) element.removeAttribute(attribute);
    else element.setAttribute(attribute, value);
    changed = true;
  }
  return changed;
}

/** A hidden tab draws no frames. */
async function nextFrame(): Promise<void> {
  if (document.hidden) return;
  await new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}
