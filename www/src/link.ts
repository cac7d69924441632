/**
 * The query and the source addresses, as the link's fragment. People keep links, so the meaning of a version 1
 * key never changes. A new key may be added, since an older page names it and applies the rest.
 */

import { isWebAddress } from "../../pkg/src/present/note-text.js";
import { DEFAULT_QUERY, FACETS, type Facet, type Query } from "./query.js";
import { VALUE_NAMES } from "./vocabulary.js";

const VERSION = "1";
const TEXT_KEYS = {
  from: "from",
  to: "to",
  package: "package",
  dependency: "dependency",
  words: "q",
} as const;
const TEXT_FIELDS = Object.keys(TEXT_KEYS) as (keyof typeof TEXT_KEYS)[];

interface Address {
  url: string;
  /** The version that the reader gave to its notes. In the link it follows its address. */
  version?: string | undefined;
}

export interface Link {
  query: Query;
  addresses: Address[];
  /** What could not be read, for the reader. */
  problem: string | null;
}

export function writeLink(shown: Query, addresses: Address[]): string {
  const query = shown.view === "update" ? DEFAULT_QUERY : shown;
  const pairs = addresses.flatMap(({ url, version }) => [
    ["url", url],
    ...(version ? [["version", version]] : []),
  ]);
  if (query.view !== "notes") pairs.push(["view", query.view]);
  if (query.json) pairs.push(["json", "yes"]);
  for (const field of TEXT_FIELDS) if (query[field]) pairs.push([TEXT_KEYS[field], query[field]]);
  for (const facet of FACETS) pairs.push(...query[facet].map((value) => [facet, value]));
  return pairs.length > 0 ? `#${new URLSearchParams([["v", VERSION], ...pairs]).toString()}` : "";
}

export function readLink(fragment: string): Link {
  const pairs = new URLSearchParams(fragment.replace(/^#/, ""));
  const link: Link = { query: { ...DEFAULT_QUERY }, addresses: [], problem: null };
  if (pairs.size === 0) return link;
  if (pairs.get("v") !== VERSION) return { ...link, problem: versionProblem(pairs.get("v")) };

  pairs.delete("v");
  const ignored = [...pairs].filter(([key, value]) => !readPair(link, key, value));
  link.addresses = link.addresses.filter(
    ({ url }, at, all) => all.findIndex((one) => one.url === url) === at,
  );
  if (ignored.length > 0) {
    const list = ignored.map((pair) => pair.join("=")).join(", ");
    link.problem = `Part of this link was not understood, and is ignored: ${list.length > 200 ? `${list.slice(0, 200)}…` : list}`;
  }
  return link;
}

function versionProblem(version: string | null): string {
  const cause = /^\d{1,6}$/.test(version ?? "")
    ? `This link is in format version ${version}, and this page reads version ${VERSION}.`
    : "This link is damaged: it has no format version.";
  return `${cause} Its filters, range and sources were not applied.`;
}

/** Puts one key into `link`, and says whether it could. */
function readPair({ query, addresses }: Link, key: string, value: string): boolean {
  const field = TEXT_FIELDS.find((name) => TEXT_KEYS[name] === key);
  const facet = FACETS.find((name) => name === key);
  const latest = addresses.at(-1);
  if (field) query[field] = value;
  else if (facet && allows(facet, value)) query[facet] = [...new Set([...query[facet], value])];
  else if (key === "view" && (value === "notes" || value === "upgrade")) query.view = value;
  else if (key === "json" && value === "yes") query.json = true;
  else if (key === "url" && isWebAddress(value) && URL.canParse(value)) addresses.push({ url: value });
  else if (key === "version" && latest) latest.version = value;
  else return false;
  return true;
}

function allows(facet: Facet, value: string): boolean {
  const known = VALUE_NAMES[facet];
  return known ? Object.hasOwn(known, value) : value.trim() !== "";
}
