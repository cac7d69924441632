/** A link to a changelog that keeps a range: `#changelens=1&from=1.0.0&to=2.0.0&package=ui`. */

import type { Choice, Update } from "./messages.js";

const FORMAT = "1";

/** The range goes in the fragment, which is never sent to a server. Only GitHub's pages can use it. */
export function withRange(url: string, { name, from = "", to = "" }: Update): string {
  if (!url.startsWith("https://github.com/") || !(from || to)) return url;
  return `${url.replace(/#.*/, "")}#${new URLSearchParams({ changelens: FORMAT, from, to, package: name })}`;
}

export function linkedRange(hash: string): Choice | undefined {
  const fields = new URLSearchParams(hash.slice(1));
  if (fields.get("changelens") !== FORMAT) return undefined;
  return {
    from: fields.get("from") ?? "",
    to: fields.get("to") ?? "",
    package: fields.get("package") ?? undefined,
  };
}
