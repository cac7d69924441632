/** Keeps the keyboard's place in the page. */

const FOCUSABLE = 'a[href], button:enabled, input:not([hidden]), select, textarea, summary, [tabindex="0"]';

/** When the focused control goes away, the focus moves to the nearest one that is left, not to the page's top. */
export function keepFocus(root: HTMLElement): void {
  let path: HTMLElement[] = [];
  root.addEventListener("focusin", (event) => {
    path = event.composedPath().filter((node) => node instanceof HTMLElement);
  });
  // Someone who clicks on plain text has left the control.
  root.addEventListener("pointerdown", ({ target }) => {
    if (!path[0]?.contains(target as Node)) path = [];
  });
  new MutationObserver(() => {
    if (path[0]?.isConnected !== false || document.activeElement !== document.body) return;
    for (const ancestor of path.filter(({ isConnected }) => isConnected)) {
      const next = ancestor.matches("[tabindex]") ? ancestor : ancestor.querySelector<HTMLElement>(FOCUSABLE);
      if (next) return next.focus({ preventScroll: true });
    }
  }).observe(root, { childList: true, subtree: true });
}

export function focusResults(): void {
  const main = document.querySelector("main");
  main?.focus({ preventScroll: true });
  main?.scrollIntoView();
}

/** On a phone the counts can fill the screen, so this scrolls on until the first note or package shows. */
export function revealFirstResult(): void {
  focusResults();
  document.querySelector("main :is([data-kind], [data-package])")?.scrollIntoView({ block: "nearest" });
}

/** On a phone the toolbar would take the room of the package's first notes. */
export function revealPackage(): void {
  focusResults();
  const head = document.querySelector(".package-head");
  if (head && head.getBoundingClientRect().top > innerHeight / 5) head.scrollIntoView();
}
