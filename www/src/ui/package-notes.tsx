/** What stands above one package's notes: where they are from, what is missing, and ways to add it. */

import type { TargetedClipboardEvent } from "preact";
import { useState } from "preact/hooks";

import { bump } from "../../../pkg/src/present/labels.js";
import { FACTS_TITLE } from "../../../pkg/src/present/packages.js";
import { URGENCY_LABELS } from "../../../pkg/src/present/urgency.js";
import { isRepositoryName } from "../../../pkg/src/remote/address.js";
import { download } from "../input/downloads.js";
import { openFiles, type Destination } from "../input/files.js";
import { dismissNotices } from "../input/notices.js";
import { insertUndoably, isLoneAddress, pastedMarkdown } from "../input/paste.js";
import type { OpenedPackage } from "../model.js";
import { withDocs } from "../tab/changes.js";
import { update } from "../tab/store.js";
import { newDoc, readable, type Doc } from "../work.js";
import { Badge } from "./badges.js";
import { Icon } from "./icons.js";
import { DocumentItem, FileButton } from "./input-parts.js";
import { CodeLines } from "./note.js";
import { FetchButton, openPackage } from "./package-table.js";
import { Fold, Notice, OutLink } from "./parts.js";

export function PackageNotes({ opened, docs }: { opened: OpenedPackage; docs: Doc[] }) {
  const { key, name, from, to, repository, hasNotes, lacksNotes, caveats, facts } = opened;
  const given = readable(docs, "package-notes");
  return (
    <>
      <div class="package-head">
        <button class="text-button back" onClick={() => openPackage("")}>
          <Icon name="back" />
          All packages
        </button>
        <h2>
          <OutLink url={repository}>{name}</OutLink> <span>{bump(opened)}</span>
        </h2>
      </div>
      {facts.length > 0 && (
        <section class="metadata" aria-label={FACTS_TITLE}>
          <h3>{FACTS_TITLE}</h3>
          {facts.map(({ text, lines }) => (
            <div>
              {lines.length > 0 && <Badge tone="touches" label={URGENCY_LABELS.touches.title} declared />}{" "}
              {text}
              <CodeLines lines={lines} />
            </div>
          ))}
        </section>
      )}
      {(lacksNotes || caveats.length > 0) && (
        <Notice tone="warning">
          {caveats.map((caveat) => (
            <p>{caveat}</p>
          ))}
          {lacksNotes && repository && <FetchButton keys={[key]}>Fetch from its repository</FetchButton>}
          {lacksNotes && (
            <Fold key={hasNotes} title="Give its notes yourself" open={!hasNotes}>
              <NotesForm to={{ role: "package-notes", package: key }} />
            </Fold>
          )}
        </Notice>
      )}
      {given.length > 0 && (
        <ul class="documents">
          {given.map((doc) => (
            <DocumentItem key={doc.id} doc={doc} />
          ))}
        </ul>
      )}
      {(from === null || to === null) && (
        <p class="empty">
          This package was {from === null ? "added" : "removed"}, so there is no range of notes to read.
        </p>
      )}
    </>
  );
}

function NotesForm({ to }: { to: Destination }) {
  const [text, setText] = useState("");

  async function submit(): Promise<void> {
    const typed = text.trim();
    dismissNotices();
    if (isLoneAddress(typed) || isRepositoryName(typed)) {
      if (!(await download(typed, to))) return;
    } else update((tab) => withDocs(tab, [newDoc({ ...to, name: "Pasted notes", text })]));
    setText("");
  }

  function paste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
    const markdown = event.clipboardData && pastedMarkdown(event.clipboardData);
    if (!markdown) return;
    event.preventDefault();
    insertUndoably(markdown);
  }

  return (
    <form
      class="notes-form"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <textarea
        aria-label="This package's notes, or their address"
        placeholder="Paste its changelog, the changelog's URL, or owner/repository…"
        spellcheck={false}
        autocapitalize="off"
        required
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onPaste={paste}
      />
      <button class="button">Use these notes</button>
      <FileButton onFiles={(files) => void openFiles(files, to)}>Open a file…</FileButton>
    </form>
  );
}
