/** What the parser warned of or set aside. Nothing is dropped unseen. */

import { plural } from "../format.js";
import type { Doc, Skipped, Warning } from "../model.js";
import { Fold, Notice, useSome } from "./parts.js";
import { Source } from "./source.js";

export function Warnings({ warnings, docs }: { warnings: Warning[]; docs: Doc[] }) {
  const [shown, more] = useSome(warnings, 4);
  if (warnings.length === 0) return null;
  return (
    <Notice tone="warning">
      {shown.map(({ message, source, span }) => {
        const doc = source === null ? undefined : docs[source];
        return (
          <div class="warning-item">
            {doc && docs.length > 1 && <strong>{doc.name}: </strong>}
            {message}
            {doc && span && (
              <Fold title="Show where">
                <Source doc={doc} span={span} />
              </Fold>
            )}
          </div>
        );
      })}
      {more}
    </Notice>
  );
}

export function SkippedText({ skipped, docs, open }: { skipped: Skipped[]; docs: Doc[]; open: boolean }) {
  const [shown, more] = useSome(skipped, 10);
  if (skipped.length === 0) return null;
  return (
    <div class="skipped">
      <Fold title={`Skipped text: ${plural(skipped.length, "passage")}`} open={open}>
        {shown.map(({ content, source, span }) => (
          <Source doc={docs[source]!} span={span} remark={`taken for ${content}`} />
        ))}
        {more}
      </Fold>
    </div>
  );
}
