/** One entry. Choosing it shows the reasons for its marks, and its source. */

import type { Advisory, Subject } from "changelens";
import type { TargetedMouseEvent } from "preact";
import { useState } from "preact/hooks";

import { refLabel } from "../../../pkg/src/present/labels.js";
import { placeLabel, usedNames } from "../../../pkg/src/present/places.js";
import {
  breakingReason,
  isGuess,
  kindReason,
  percent,
  securityReason,
} from "../../../pkg/src/present/reasons.js";
import { affects, URGENCY_LABELS } from "../../../pkg/src/present/urgency.js";
import type { NoteSource } from "../../../pkg/src/remote/types.js";
import type { CodeLine, Note } from "../model.js";
import { Badge } from "./badges.js";
import { Excerpt } from "./excerpt.js";
import { Icon } from "./icons.js";
import { NoteText } from "./note-text.js";
import { Cut, OutLink, useSome } from "./parts.js";
import { profileUrl } from "./profile.js";
import { Fate } from "./subjects.js";

const PREVIEW = { characters: 520, lines: 6 };

interface Props {
  note: Note;
  lines: CodeLine[];
  source: NoteSource;
  /** Given where there are several. */
  file?: string | undefined;
  words: string;
  /** No heading above it names its release. */
  withReleases: boolean;
  /** It is not one of the reader's own entries. */
  isExample?: boolean;
}

/** The start of a long note, cut between words. A note that is only a little longer stays whole. */
function preview(text: string): string {
  const start = text.slice(0, PREVIEW.characters).split("\n", PREVIEW.lines).join("\n");
  return text.length - start.length < 120
    ? text
    : `${start.length < PREVIEW.characters ? start : start.replace(/\s\S{0,40}$/, "")} …`;
}

/** The marks that stand beside a note's kind, with their reasons. */
function marksOf(note: Note) {
  const [breaking, security] = [breakingReason(note), securityReason(note)];
  const touches = {
    label: URGENCY_LABELS.touches.title,
    declared: true,
    reason: `Your code uses ${usedNames(note).join(", ")}.`,
  };
  return [
    affects(note) && ({ tone: "touches", ...touches } as const),
    breaking && ({ tone: "breaking", ...breaking } as const),
    security && note.kind !== "security" && ({ tone: "security", ...security } as const),
  ].filter((mark) => !!mark);
}

export function NoteCard({ note, lines, source, file, words, withReleases, isExample }: Props) {
  const [chosen, setChosen] = useState(false);
  const [kind, marks] = [kindReason(note), marksOf(note)];
  const text = chosen ? note.text : preview(note.text);

  function choose({ target }: TargetedMouseEvent<HTMLElement>): void {
    const isElsewhere = (target as Element).closest("a, button, .note-details, .places");
    if (!isElsewhere && getSelection()?.isCollapsed !== false) setChosen(!chosen);
  }

  return (
    <article
      class={`note ${chosen ? "chosen" : ""}`}
      data-kind={isExample ? undefined : note.kind}
      onClick={choose}
    >
      <div class="note-kind">
        <Badge {...kind} tone={note.kind} label={isGuess(note) ? `${kind.label}?` : kind.label} />
        {isGuess(note) && <span class="hint">{percent(note.confidence)} sure</span>}
      </div>
      {marks.length > 0 && (
        <div class="note-marks">
          {marks.map((mark) => (
            <Badge key={mark.tone} {...mark} />
          ))}
        </div>
      )}
      <div class="note-body">
        <NoteText text={text} note={note} words={words} />
        <Cut length={text.length} />
        {text !== note.text && (
          <button class="text-button" onClick={() => setChosen(true)}>
            Read the whole note
          </button>
        )}
        <CodeLines lines={lines} />
        <Facts note={note} source={source} file={file} withReleases={withReleases} />
      </div>
      <button
        class="icon-button note-toggle"
        aria-label="Reasons and source"
        title="Reasons and source"
        aria-expanded={chosen}
        onClick={() => setChosen(!chosen)}
      >
        <Icon name="down" />
      </button>
      {chosen && (
        <div class="note-details">
          <dl class="reasons">
            {[...marks, kind].map(({ label, reason }) => (
              <Reason key={label} name={label} text={reason} />
            ))}
            {note.advisory && <AdvisoryFacts advisory={note.advisory} />}
            {withReleases && <Reason name="Section" text={note.section.join(" › ")} />}
          </dl>
          <Excerpt source={source} span={note.span} />
        </div>
      )}
    </article>
  );
}

export function CodeLines({ lines }: { lines: CodeLine[] }) {
  const [shown, more] = useSome(lines, 4);
  if (lines.length === 0) return null;
  return (
    <ul class="places" aria-label="Your lines">
      {shown.map((line) => (
        <li>
          <span class="place">{placeLabel(line)}</span> <code>{line.text}</code>
        </li>
      ))}
      {more && <li>{more}</li>}
    </ul>
  );
}

function Reason({ name, text }: { name: string; text: string }) {
  if (!text) return null;
  return (
    <>
      <dt>{name}</dt>
      <dd>{text}</dd>
    </>
  );
}

function AdvisoryFacts({ advisory }: { advisory: Advisory }) {
  return (
    <>
      <Reason name="Affected" text={advisory.affected.join("; ")} />
      <Reason name="Fixed in" text={advisory.fixed.join("; ")} />
      <Reason
        name="CVSS"
        text={[advisory.rating, advisory.score, advisory.vector].filter((part) => part !== null).join(" · ")}
      />
    </>
  );
}

function Facts({ note, source, file, withReleases }: Omit<Props, "words" | "lines">) {
  const written = source.text.slice(note.span.start, note.span.end);
  const isUsed = ({ name }: Subject): boolean => usedNames(note).includes(name);
  const [refs, moreRefs] = useSome(note.refs, 8);
  const [authors, moreAuthors] = useSome(note.authors, 6);
  const [subjects, moreSubjects] = useSome(
    [...note.subjects.filter(isUsed), ...note.subjects.filter((subject) => subject.fate && !isUsed(subject))],
    4,
  );
  return (
    <div class="facts">
      {withReleases && <strong>{note.releases.join(", ")}</strong>}
      {note.alreadyIn && <strong>You already have this, from {note.alreadyIn}</strong>}
      {note.notUntil && <strong>Not in your target until {note.notUntil}</strong>}
      {note.advisory?.rating && <strong>Severity {note.advisory.rating}</strong>}
      {refs.map((ref) => (
        <OutLink url={ref.url}>{refLabel(ref)}</OutLink>
      ))}
      {moreRefs}
      {authors.map((author) => (
        <OutLink url={profileUrl(author, note, written)}>
          {written.includes(`@${author}`) ? `@${author}` : author}
        </OutLink>
      ))}
      {moreAuthors}
      {note.scope && !note.text.toLowerCase().includes(note.scope.toLowerCase()) && <span>{note.scope}</span>}
      {note.sigs.length > 0 && <span>SIG {note.sigs.join(", ")}</span>}
      {subjects.map(({ name, fate }) => (
        <span class="subject">
          <code>{name}</code> {fate && <Fate fate={fate} />}
        </span>
      ))}
      {moreSubjects}
      {file && (
        <span class="file">
          <Icon name="file" />
          {file}
        </span>
      )}
    </div>
  );
}
