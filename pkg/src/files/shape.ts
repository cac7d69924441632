/** Views of parsed JSON, YAML and TOML that others wrote, where any value may be missing or of another type. */

export type Table = Record<string, unknown>;

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const table = (value: unknown): Table => (isTable(value) ? value : {});

export const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const string = (value: unknown): string | undefined =>
  typeof value === "string" && value !== "" ? value : undefined;

export const strings = (value: unknown): string[] => list(value).flatMap((item) => string(item) ?? []);

/** The entries of a table whose values are strings. */
export function stringTable(value: unknown): Record<string, string> {
  const pairs = Object.entries(table(value));
  return Object.fromEntries(pairs.filter((pair): pair is [string, string] => typeof pair[1] === "string"));
}

/** The entries of a table whose values are tables. */
export function tables(value: unknown): [string, Table][] {
  return Object.entries(table(value)).filter((pair): pair is [string, Table] => isTable(pair[1]));
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.get(key)?.push(item) === undefined) groups.set(key, [item]);
  }
  return groups;
}
