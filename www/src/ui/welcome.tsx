/** The page before it has any text. */

import { SAMPLES, type Sample } from "../input/samples.js";
import type { Results } from "../state/results.js";
import { Badge } from "./badges.js";
import { NoteCard } from "./note.js";

export function Welcome({
  example,
  onSample,
}: {
  example: Results | null;
  onSample: (sample: Sample) => void;
}) {
  return (
    <div class="welcome">
      <h2>See what a changelog means for you</h2>
      <p class="lead">
        Paste release notes in any format, from Kubernetes to a small library. changelens sorts them into
        releases and kinds, and puts breaking changes, security fixes and deprecations first.
      </p>
      <h3>Try a sample</h3>
      <div class="samples">
        {SAMPLES.map((sample) => (
          <button key={sample.name} onClick={() => onSample(sample)}>
            <strong>{sample.name}</strong> <span>{sample.about}</span>
          </button>
        ))}
      </div>
      <h3>What you get</h3>
      <div class="example">
        {example?.view.rows.map(
          (row) =>
            row.type === "note" && (
              <NoteCard note={row.note} doc={example.docs[0]!} words="" withReleases={false} isExample />
            ),
        )}
      </div>
      <p class="key">
        <span>
          <Badge tone="chore" name="Filled" declared /> The maintainers say so.
        </span>
        <span>
          <Badge tone="chore" name="Dashed" declared={false} /> Inferred from the wording.
        </span>
        <span>Choose a note to see why.</span>
      </p>
    </div>
  );
}
