/** Knows the files that changelens writes. They quote notes and code, so searching them would match every note. */

import { list, table, type Table } from "./shape.js";

/** Each sort has one of these strings, which saves parsing the project's other JSON. */
const MARKER = /"(accepted|changelens|facts|codeLines)"/;
const FINDING_ID = /^[\da-f]{16}(-\d+)?$/;

const areAll = (items: unknown, test: (item: Table) => boolean): boolean =>
  list(items).length > 0 && list(items).map(table).every(test);

/** Whether it is a baseline, or a report in SARIF or JSON, under any name and however it was formatted since. */
export function isOwnOutput(text: string): boolean {
  if (!/^\s*\{/.test(text) || !MARKER.test(text)) return false;
  const { version, accepted, runs, packages, entries } = parsed(text);
  return (
    (typeof version === "number" &&
      areAll(accepted, ({ id }) => typeof id === "string" && FINDING_ID.test(id))) ||
    areAll(runs, ({ tool }) => table(table(tool).driver).name === "changelens") ||
    areAll(packages, (item) => "facts" in item && "upgrade" in item) ||
    areAll(entries, (item) => "codeLines" in item && "urgency" in item)
  );
}

function parsed(text: string): Table {
  try {
    return table(JSON.parse(text));
  } catch {
    return {};
  }
}
