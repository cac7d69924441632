/** What the parser warned of or set aside. Nothing is dropped unseen. */

import { count } from "../../../pkg/src/present/numbers.js";
import type { NoteSource } from "../../../pkg/src/remote/types.js";
import type { Skipped, Warning } from "../model.js";
import { fileNamer } from "../work.js";
import { Fold, Notice, useSome } from "./parts.js";
import { Excerpt } from "./excerpt.js";

export function Warnings({ warnings, sources }: { warnings: Warning[]; sources: NoteSource[] }) {
  const [shown, more] = useSome(warnings, 4);
  if (warnings.length === 0) return null;
  const fileOf = fileNamer(sources);
  return (
    <Notice tone="warning">
      {shown.map(({ message, source, span }) => {
        const [file, where] = [fileOf(source), source === null ? undefined : sources[source]];
        return (
          <div class="warning-item">
            {file && <strong>{file}: </strong>}
            {message}
            {where && span && (
              <Fold title="Show where">
                <Excerpt source={where} span={span} />
              </Fold>
            )}
          </div>
        );
      })}
      {more}
    </Notice>
  );
}

export function SkippedText({
  skipped,
  sources,
  open,
}: {
  skipped: Skipped[];
  sources: NoteSource[];
  open: boolean;
}) {
  const [shown, more] = useSome(skipped, 10);
  if (skipped.length === 0) return null;
  return (
    <div class="skipped">
      <Fold title={`Skipped text: ${count(skipped.length, "passage")}`} open={open}>
        {shown.map(({ content, source, span }) => (
          <Excerpt source={sources[source]!} span={span} caption={`taken for ${content}`} />
        ))}
        {more}
      </Fold>
    </div>
  );
}
