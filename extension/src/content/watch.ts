/** Notices when GitHub navigates or renders, which it does without loading a page. */

import { ATTRIBUTES } from "./paint.js";

const NAVIGATION = ["turbo:render", "turbo:load", "soft-nav:react-done", "soft-nav:payload"];
/** Changes come in bursts; this many milliseconds of them are handled at once. */
const BURST = 30;

const isOurs = (node: Node) => node instanceof Element && node.hasAttribute("data-changelens-ui");

/** Calls `changed` with each node whose content GitHub changes, and `settled` soon after anything. */
export function watchPage(changed: (node: Node) => void, settled: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const soon = () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      settled();
    }, BURST);
  };
  const observer = new MutationObserver((records) => {
    for (const { type, target, attributeName, addedNodes, removedNodes } of records) {
      if (type === "attributes") {
        if (!(target as Element).hasAttribute(attributeName ?? "")) soon();
      } else if (type === "characterData" || removedNodes.length > 0 || ![...addedNodes].every(isOurs)) {
        changed(target);
        soon();
      }
    }
  });
  const everything = { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES };
  observer.observe(document.documentElement, everything);

  const listening = new AbortController();
  const { signal } = listening;
  for (const name of NAVIGATION) document.addEventListener(name, soon, { signal });
  for (const name of ["popstate", "pageshow"]) addEventListener(name, soon, { signal });
  (window as { navigation?: EventTarget }).navigation?.addEventListener("currententrychange", soon, {
    signal,
  });
  return () => {
    observer.disconnect();
    listening.abort();
    clearTimeout(timer);
  };
}
