import { filter, type Entry, type Filter } from "changelens";

/** The entries that match any of `filters`, in their order. */
export function matchingAny<T extends Entry>(entries: readonly T[], filters: Filter[]): T[] {
  const matches = new Set(filters.flatMap((criteria) => filter(entries, criteria)));
  return entries.filter((entry) => matches.has(entry));
}
