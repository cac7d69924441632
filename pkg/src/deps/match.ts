/** A package's notes against the code that uses it. */

import type { Upgrade, UpgradeEntry } from "changelens";

import { distinctPlaces } from "../present/places.js";
import { affects } from "../present/urgency.js";
import type { NoteSource } from "../remote/types.js";
import type { Users } from "./code.js";
import { readRange, type Wanted } from "./notes/coverage.js";

const keyOf = ({ source, span }: UpgradeEntry): string => `${source} ${span.start}`;

/** Matches under each name that the code has for the package. Without `users`, it only reads the notes. */
export function match(sources: NoteSource[], wanted: Wanted, users: Users[] | undefined): Upgrade | null {
  if (!users) return readRange(sources, wanted, { dependency: wanted.name });
  const [first, ...others] = users.flatMap(
    ({ name, files }) => readRange(sources, wanted, { dependency: name, uses: files }) ?? [],
  );
  if (!first) return null;
  const entries = new Map(first.entries.map((entry) => [keyOf(entry), entry]));
  for (const entry of others.flatMap((other) => other.entries.filter(affects))) {
    const known = entries.get(keyOf(entry)) ?? entry;
    const touches = [...new Set([...known.touches, ...entry.touches])];
    entries.set(keyOf(entry), { ...entry, places: distinctPlaces([known, entry]), touches });
  }
  const files = new Set(users.flatMap(({ files }) => files)).size;
  return {
    ...first,
    entries: [...entries.values()].sort((a, b) => Number(affects(b)) - Number(affects(a))),
    checked: { plainFiles: 0, uncheckedNotes: 0, ...first.checked, files },
  };
}
