/** What happens over an upgrade to each flag, gate, API and metric. */

import type { Subject, UpgradeSubject } from "changelens";

import { SUBJECT_TYPE_LABELS } from "../../../pkg/src/present/labels.js";
import { Badge } from "./badges.js";
import { Table } from "./table.js";

export function Fate({ fate }: { fate: NonNullable<Subject["fate"]> }) {
  return <span class={`fate fate-${fate}`}>{fate.replace("-", " ")}</span>;
}

function History({ subject: { history, removalVersion } }: { subject: UpgradeSubject }) {
  if (history.length === 0) return <span class="hint">only mentioned</span>;
  const isGone = history.some(({ fate }) => fate === "removed");
  return (
    <>
      {history.map(({ version, fate }, index) => (
        <>
          {index > 0 && " → "}
          <span class="step">
            <Fate fate={fate} /> {version && `in ${version}`}
          </span>
        </>
      ))}
      {removalVersion && !isGone && `; to be removed in ${removalVersion}`}
    </>
  );
}

export function SubjectTable({
  subjects,
  onChoose,
}: {
  subjects: UpgradeSubject[];
  onChoose: (name: string) => void;
}) {
  return (
    <Table
      label="Subjects"
      columns={["Name", "Type", "History", "Use instead"]}
      items={subjects}
      first={6}
      cells={(subject) => [
        <>
          <button class="text-button" title="Show its notes" onClick={() => onChoose(subject.name)}>
            <code>{subject.name}</code>
          </button>{" "}
          {subject.used && <Badge tone="touches" label="Yours" declared />}
        </>,
        SUBJECT_TYPE_LABELS[subject.type],
        <History subject={subject} />,
        subject.replacement && <code>{subject.replacement}</code>,
      ]}
    />
  );
}
