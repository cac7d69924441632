/** Keeps the query and the source addresses in the address bar, and follows it when it changes. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { readLink, writeLink } from "../link.js";
import type { Doc } from "../model.js";
import type { Query } from "../query.js";

export type Change = (change: Partial<Query>) => void;

export function useAddressBar(docs: Doc[]) {
  const [link, setLink] = useState(() => readLink(location.hash));
  const loaded = docs.flatMap((doc) => doc.url ?? []);
  // A link's addresses wait until the reader asks for them.
  const offered = link.urls.filter((url) => !loaded.includes(url));
  const fragment = writeLink(link.query, [...loaded, ...offered]);

  useEffect(() => {
    const follow = (): void => setLink(readLink(location.hash));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  // A link that could not be read is left as it came until something changes.
  const written = useRef(fragment);
  useLayoutEffect(() => {
    if (written.current === fragment) return;
    written.current = fragment;
    try {
      history.replaceState(null, "", location.pathname + location.search + fragment);
    } catch {
      // Safari limits how often a page may do this; the next change catches up.
    }
  }, [fragment]);

  const change: Change = (change) =>
    setLink((before) => ({ ...before, query: { ...before.query, ...change } }));
  return {
    query: link.query,
    change,
    offered,
    setOffered: (urls: string[]) => setLink((before) => ({ ...before, urls })),
    problem: link.problem,
    dismissProblem: () => setLink((before) => ({ ...before, problem: null })),
    href: new URL(fragment, location.href).href,
  };
}
