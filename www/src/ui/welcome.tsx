/** The page before it has any text. */

import { SAMPLES, type Sample } from "../input/samples.js";
import type { Results } from "../results.js";
import { withView } from "../tab/changes.js";
import { update } from "../tab/store.js";
import { Badge } from "./badges.js";
import { NoteCard } from "./note.js";

export function SampleButton({ sample, onSample }: { sample: Sample; onSample: (sample: Sample) => void }) {
  return (
    <button onClick={() => onSample(sample)}>
      <strong>{sample.name}</strong> <span>{sample.about}</span>
    </button>
  );
}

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
        Paste release notes in any format, from Kubernetes to a small library. changelens marks the breaking
        changes, security fixes and deprecations. Add your code, and it shows the lines that they affect.
      </p>
      <p class="lead">
        Reviewing a dependency update?{" "}
        <button class="text-button" onClick={() => update((tab) => withView(tab, "update"))}>
          Compare two lockfiles
        </button>
      </p>
      <h3>Try a sample</h3>
      <div class="samples">
        {SAMPLES.map((sample) => (
          <SampleButton key={sample.name} sample={sample} onSample={onSample} />
        ))}
      </div>
      <h3>What you get</h3>
      <div class="example">
        {example?.notes?.rows.map(
          (row) =>
            row.type === "note" && (
              <NoteCard {...row} source={example.sources[0]!} words="" withReleases={false} isExample />
            ),
        )}
      </div>
      <p class="key">
        <span>
          <Badge tone="chore" label="Filled" declared /> The maintainers say so.
        </span>
        <span>
          <Badge tone="chore" label="Dashed" declared={false} /> Inferred from the wording.
        </span>
        <span>Choose a note to see why.</span>
      </p>
    </div>
  );
}
