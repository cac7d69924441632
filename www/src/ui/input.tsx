/** The ways in: the text box, files and addresses. */

import type { TargetedClipboardEvent } from "preact";
import { useState } from "preact/hooks";

import { isWebAddress, size } from "../format.js";
import { richTextToMarkdown } from "../input/rich-text.js";
import type { Doc } from "../model.js";
import type { Sources } from "../state/sources.js";
import { Icon } from "./icons.js";
import { FileButton, IconButton, Notice } from "./parts.js";

/** A text box lays out all its text on each key press, so a longer paste is kept beside it, as a file is. */
const MAX_TYPED = 60_000;

export function InputPanel({
  sources,
  unversioned,
  onClear,
}: {
  sources: Sources;
  unversioned: number[];
  onClear: () => void;
}) {
  const { text, added, problems, progress } = sources;
  const [address, setAddress] = useState("");

  function paste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
    const { clipboardData, currentTarget: box } = event;
    if (!clipboardData) return;
    const plain = clipboardData.getData("text/plain");
    const markdown = richTextToMarkdown(clipboardData.getData("text/html"), plain);
    const pasted = markdown ?? plain;
    if (!box.value && /^\S+$/.test(plain.trim()) && isWebAddress(plain.trim())) {
      event.preventDefault();
      setAddress(plain.trim());
      document.getElementById("address")?.focus();
    } else if (pasted.length > MAX_TYPED) {
      event.preventDefault();
      box.setRangeText("");
      sources.setText(box.value);
      sources.add({ name: "Pasted text", text: pasted });
    } else if (markdown) {
      event.preventDefault();
      box.setRangeText(markdown, box.selectionStart, box.selectionEnd, "end");
      sources.setText(box.value);
    }
  }

  return (
    <section class="input" aria-label="Input">
      <div class="panel-head">
        <label for="text">Changelog</label>
        {(text || added.length > 0) && (
          <button class="text-button" onClick={onClear}>
            Clear
          </button>
        )}
      </div>
      <textarea
        id="text"
        class={!text && added.length > 0 ? "short" : ""}
        value={text}
        placeholder={
          added.length > 0 ? "Paste or drop another…" : "Paste or type release notes, or drop files here…"
        }
        spellcheck={false}
        autocapitalize="off"
        wrap={text.length > MAX_TYPED ? "off" : "soft"}
        onInput={(event) => sources.setText(event.currentTarget.value)}
        onPaste={paste}
      />
      {added.length > 0 && (
        <ul class="documents">
          {added.map((doc) => (
            <Document key={doc.id} doc={doc} sources={sources} needsVersion={unversioned.includes(doc.id)} />
          ))}
        </ul>
      )}
      <AddressForm sources={sources} address={address} setAddress={setAddress} />
      <FileButton onFiles={(files) => void sources.open(files)}>Open files…</FileButton>
      {progress && (
        <div class="progress" role="status">
          <span>
            Fetching {progress.name}… {progress.bytes > 0 && size(progress.bytes)}
          </span>
          <button class="text-button" onClick={sources.cancel}>
            Cancel
          </button>
          <progress aria-label="Download" />
        </div>
      )}
      {problems.length > 0 && (
        <Notice tone="warning" onDismiss={sources.dismissProblems}>
          {problems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
        </Notice>
      )}
    </section>
  );
}

function Document({ doc, sources, needsVersion }: { doc: Doc; sources: Sources; needsVersion: boolean }) {
  return (
    <li>
      <Icon name="file" />
      <span class="name" title={doc.url ?? doc.name}>
        {doc.name}
      </span>
      <span class="hint">{size(doc.text.length)}</span>
      <IconButton label={`Remove ${doc.name}`} onClick={() => sources.remove(doc.id)} />
      {(needsVersion || doc.version !== undefined) && (
        <input
          aria-label={`Version of ${doc.name}`}
          placeholder="Which version are these notes for?"
          value={doc.version ?? ""}
          onInput={(event) => sources.setVersion(doc.id, event.currentTarget.value)}
        />
      )}
    </li>
  );
}

interface AddressProps {
  sources: Sources;
  address: string;
  setAddress: (address: string) => void;
}

function AddressForm({ sources, address, setAddress }: AddressProps) {
  return (
    <form
      class="address"
      onSubmit={(event) => {
        event.preventDefault();
        void sources.fetchAll([address]).then((failed) => failed.length === 0 && setAddress(""));
      }}
    >
      <input
        id="address"
        aria-label="GitHub or raw URL"
        placeholder="GitHub or raw URL"
        inputMode="url"
        autocapitalize="off"
        spellcheck={false}
        value={address}
        onInput={(event) => setAddress(event.currentTarget.value)}
      />
      <button class="button">Fetch</button>
    </form>
  );
}
