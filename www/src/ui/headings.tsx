/** What stands between the notes of the list. */

import type { Release, Urgency } from "changelens";

import { requirementLabel, REQUIREMENTS_TITLE } from "../../../pkg/src/present/labels.js";
import { count } from "../../../pkg/src/present/numbers.js";
import { URGENCY_LABELS } from "../../../pkg/src/present/urgency.js";
import { MAX_SHOWN, type Range } from "../model.js";
import { Badge } from "./badges.js";
import { Cut, Fold, OutLink, useSome } from "./parts.js";
import { SubjectTable } from "./subjects.js";
import { Dependencies, Table } from "./table.js";

const SHORT_INTRO = 400;

function Prose({ text }: { text: string }) {
  return (
    <>
      <p class="intro">{text.slice(0, MAX_SHOWN)}</p>
      <Cut length={text.length} />
    </>
  );
}

interface ReleaseProps {
  name: string;
  release: Omit<Release, "entries">;
  notes: number;
  /** Given where there are several. */
  file: string | undefined;
}

export function ReleaseHeading({ name, release, notes, file }: ReleaseProps) {
  const { intro, downloads } = release;
  return (
    <div class="group">
      <div class="group-title">
        <h2>
          <OutLink url={release.url}>{[name, ...release.otherVersions].join(", ")}</OutLink>
        </h2>
        {release.yanked && <Badge tone="breaking" label="Withdrawn" declared />}
        <span>
          {[release.prerelease && "Pre-release", release.date, count(notes, "note"), file]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </div>
      {intro && intro.length <= SHORT_INTRO && <Prose text={intro} />}
      <div class="extras">
        {intro.length > SHORT_INTRO && (
          <Fold title="Introduction">
            <Prose text={intro} />
          </Fold>
        )}
        <Dependencies dependencies={release.dependencies} />
        {downloads.length > 0 && (
          <Fold title={count(downloads.length, "download")}>
            <Table
              label="Downloads"
              columns={["File", "Checksum"]}
              items={downloads}
              cells={({ name, url, checksum, algorithm }) => [
                <OutLink url={url}>{name}</OutLink>,
                checksum && <code>{[algorithm, checksum].filter(Boolean).join(":")}</code>,
              ]}
            />
          </Fold>
        )}
      </div>
    </div>
  );
}

function Title({ name, about }: { name: string; about: string }) {
  return (
    <div class="group-title">
      <h2>{name}</h2>
      <span>{about}</span>
    </div>
  );
}

export function UrgencyHeading({
  urgency,
  title,
  notes,
}: {
  urgency: Urgency;
  title: string;
  notes: number;
}) {
  return (
    <div class="group">
      <Title name={title} about={`${count(notes, "note")} · ${URGENCY_LABELS[urgency].about}`} />
    </div>
  );
}

export function Requirements({ requirements }: Pick<Range, "requirements">) {
  if (requirements.length === 0) return null;
  return (
    <div class="group">
      <Title name={REQUIREMENTS_TITLE} about="Whatever your code says." />
      <Table
        label={REQUIREMENTS_TITLE}
        columns={["Requirement", "Since", "The note says"]}
        items={requirements}
        cells={(requirement) => [
          <strong>{requirementLabel(requirement)}</strong>,
          requirement.version,
          requirement.text,
        ]}
      />
    </div>
  );
}

export function RangeSummary({ range, onSubject }: { range: Range; onSubject: (name: string) => void }) {
  const { subjects, dependencies, intros } = range;
  const [shownIntros, moreIntros] = useSome(intros, 20);
  if (subjects.length + dependencies.length + intros.length === 0) return null;
  return (
    <div class="group">
      {subjects.length > 0 && (
        <>
          <Title
            name="Subjects"
            about={`${count(subjects.length, "name")} · Flags, gates, APIs and metrics, as read from the wording.`}
          />
          <SubjectTable subjects={subjects} onChoose={onSubject} />
        </>
      )}
      <div class="extras">
        <Dependencies dependencies={dependencies} />
        {intros.length > 0 && (
          <Fold title={count(intros.length, "release introduction")}>
            {shownIntros.map(({ version, text }) => (
              <Prose text={version ? `${version}: ${text}` : text} />
            ))}
            {moreIntros}
          </Fold>
        )}
      </div>
    </div>
  );
}
