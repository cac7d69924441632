import type { Span } from "changelens";
import { useMemo } from "preact/hooks";

import { numeral } from "../../../pkg/src/present/numbers.js";
import type { NoteSource } from "../../../pkg/src/remote/types.js";
import { Code, OutLink } from "./parts.js";

function lineAt(text: string, offset: number): number {
  const lineEnd = /\r\n?|\n/g;
  let line = 1;
  while (lineEnd.test(text) && lineEnd.lastIndex <= offset) line++;
  return line;
}

/** A part of a changelog as it was written. */
export function Excerpt({ source, span, caption }: { source: NoteSource; span: Span; caption?: string }) {
  const line = useMemo(() => lineAt(source.text, span.start), [source, span.start]);
  return (
    <figure class="source">
      <figcaption>
        <OutLink url={source.url ?? null}>{source.name}</OutLink>, line {numeral(line)}
        {caption && `: ${caption}`}
      </figcaption>
      <Code text={source.text.slice(span.start, span.end)} label="Source" />
    </figure>
  );
}
