import { checkArray, checkObject, checkString, mistake } from "./arguments.js";
import { refusal } from "./errors.js";
import type { AnyEntry } from "./older-results.js";
import { KINDS } from "./present/kinds.js";
import { authorKey, scopeKey, search, sigKey } from "./present/search.js";
import type { Filter } from "./upgrade-types.js";

type Test = (entry: AnyEntry) => boolean;

const FIELDS = ["kind", "breaking", "security", "sig", "scope", "author", "words"] as const;
const BREAKING = ["declared", "likely"];

/**
 * The entries that match every field of `criteria`, and any one of each field's values, in their order.
 *
 * @throws If a field or a kind is unknown, since a misspelling would read as "nothing found".
 */
export function filter<T extends AnyEntry>(entries: readonly T[], criteria: Filter = {}): T[] {
  checkArray("entries", entries);
  const { kind, breaking, security, sig, scope, author, words } = checkObject("filter", criteria, FIELDS);
  if (security !== undefined && typeof security !== "boolean")
    throw mistake('filter "security"', "a boolean", security);
  const queries = values("words", words);
  const tests = [
    anyOf(choices("kind", kind, KINDS), (entry) => [entry.kind]),
    anyOf(choices("breaking", breaking === true ? BREAKING : breaking, BREAKING), (entry) => [
      entry.breaking,
    ]),
    security ? (entry: AnyEntry) => entry.security : undefined,
    anyOf(values("sig", sig), (entry) => entry.sigs, sigKey),
    anyOf(values("scope", scope), (entry) => [entry.scope], scopeKey),
    anyOf(values("author", author), (entry) => entry.authors, authorKey),
    queries.length > 0 ? search(queries) : undefined,
  ].filter((test) => test !== undefined);
  return entries.filter((entry) => tests.every((test) => test(entry)));
}

/** A field's values, in lower case. */
function values(field: string, value: unknown): string[] {
  if (value === undefined || value === false) return [];
  return (Array.isArray(value) ? (value as unknown[]) : [value])
    .map((item) => checkString(`filter "${field}"`, item).trim().toLowerCase())
    .filter((item) => item !== "");
}

function choices(field: string, value: unknown, known: readonly string[]): string[] {
  const chosen = values(field, value);
  const unknown = chosen.find((item) => !known.includes(item));
  if (unknown !== undefined)
    throw refusal("invalid-argument", `${field} "${unknown}" is not one of ${known.join(", ")}`);
  return chosen;
}

function anyOf(
  wanted: string[],
  read: (entry: AnyEntry) => readonly (string | null)[],
  normalise = (value: string) => value,
): Test | undefined {
  if (wanted.length === 0) return undefined;
  const set = new Set(wanted.map(normalise));
  return (entry) => read(entry).some((value) => value !== null && set.has(normalise(value)));
}
