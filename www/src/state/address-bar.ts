/** Keeps the query and the source addresses in the address bar, and follows it when it changes. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";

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

  // A link that could not be read is left as it came until something changes. Null says that one just came.
  const written = useRef<string | null>(fragment);

  useLayoutEffect(() => {
    const follow = (): void => {
      const read = readLink(location.hash);
      written.current = read.problem ? null : location.hash;
      setLink(read);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  useLayoutEffect(() => {
    written.current ??= fragment;
    if (written.current === fragment) return;
    written.current = fragment;
    try {
      history.replaceState(null, "", location.pathname + location.search + fragment);
    } catch {
      // Safari limits how often a page may do this; the next change catches up.
    }
  }, [fragment, link]);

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
