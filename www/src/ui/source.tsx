import type { Span } from "changelens";
import { useMemo } from "preact/hooks";

import { number } from "../format.js";
import type { Doc } from "../model.js";
import { Code } from "./parts.js";

function lineAt(text: string, offset: number): number {
  const lineEnd = /\r\n?|\n/g;
  let line = 1;
  while (lineEnd.test(text) && lineEnd.lastIndex <= offset) line++;
  return line;
}

/** A part of a document as it was written. */
export function Source({ doc, span, remark }: { doc: Doc; span: Span; remark?: string }) {
  const line = useMemo(() => lineAt(doc.text, span.start), [doc, span.start]);
  return (
    <figure class="source">
      <figcaption>
        {doc.name}, line {number(line)}
        {remark && `: ${remark}`}
      </figcaption>
      <Code text={doc.text.slice(span.start, span.end)} label="Source" />
    </figure>
  );
}
