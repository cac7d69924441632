import { printableJson } from "./printable.js";

/** Entries lie no deeper than this in any result. */
const STREAMED_DEPTH = 5;

/** What `JSON.stringify(value, null, 2)` gives, with a line end. */
export function* json(value: unknown): Iterable<string> {
  yield* jsonPieces(value, 0);
  yield "\n";
}

function* jsonPieces(value: unknown, depth: number): Iterable<string> {
  const newline = `\n${"  ".repeat(depth)}`;
  const isList = Array.isArray(value);
  const members =
    typeof value === "object" && value !== null && depth < STREAMED_DEPTH
      ? Object.entries(value).filter(([, member]) => member !== undefined)
      : [];
  if (members.length === 0) {
    yield printableJson(JSON.stringify(value, null, 2)).replaceAll("\n", newline);
    return;
  }
  for (const [index, [key, member]] of members.entries()) {
    yield `${index > 0 ? "," : isList ? "[" : "{"}${newline}  ${isList ? "" : `"${key}": `}`;
    yield* jsonPieces(member, depth + 1);
  }
  yield newline + (isList ? "]" : "}");
}
