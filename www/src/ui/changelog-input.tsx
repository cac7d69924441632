/** The ways in for a changelog: the text box, files and addresses. */

import { useState } from "preact/hooks";

import { download } from "../input/downloads.js";
import { openFiles, type Destination } from "../input/files.js";
import { dismissNotices } from "../input/notices.js";
import { withVersion } from "../tab/changes.js";
import { update } from "../tab/store.js";
import { isBox, readable, sourcesOf, TEXT_BOX, textOf, type Doc, type Work } from "../work.js";
import { ClearButton, DocumentItem, FileButton, TextBox } from "./input-parts.js";

const TO: Destination = { role: "changelog" };

export function ChangelogInput({ work, unversioned }: { work: Work; unversioned: string[] }) {
  const text = textOf(work, TEXT_BOX);
  const added = readable(work.docs, "changelog").filter((doc) => !isBox(doc));
  const [address, setAddress] = useState("");
  const needsVersion = (doc: Doc): boolean =>
    doc.version !== undefined || sourcesOf(doc).some(({ name }) => unversioned.includes(name));

  function takeAddress(pasted: string): void {
    setAddress(pasted);
    document.getElementById("address")?.focus();
  }

  return (
    <section class="input" aria-label="Input">
      <div class="panel-head">
        <label for="text">Changelog</label>
        {(text || added.length > 0) && <ClearButton />}
      </div>
      <TextBox
        id="text"
        box={TEXT_BOX}
        text={text}
        class={!text && added.length > 0 ? "short" : ""}
        placeholder={
          added.length > 0 ? "Paste or drop another…" : "Paste or type release notes, or drop files here…"
        }
        onAddress={takeAddress}
      />
      {added.length > 0 && (
        <ul class="documents">
          {added.map((doc) => (
            <DocumentItem key={doc.id} doc={doc}>
              {needsVersion(doc) && <VersionField doc={doc} />}
            </DocumentItem>
          ))}
        </ul>
      )}
      <AddressForm address={address} setAddress={setAddress} />
      <FileButton onFiles={(files) => void openFiles(files, TO)}>Open files…</FileButton>
    </section>
  );
}

function VersionField({ doc }: { doc: Doc }) {
  return (
    <input
      aria-label={`Version of ${doc.name}`}
      placeholder="Which version are these notes for?"
      value={doc.version ?? ""}
      onInput={({ currentTarget: { value } }) => update((tab) => withVersion(tab, doc.id, value))}
    />
  );
}

interface AddressProps {
  address: string;
  setAddress: (change: (address: string) => string) => void;
}

function AddressForm({ address, setAddress }: AddressProps) {
  // The field is free for the next address at once. It gets back one that failed, unless the reader has typed since.
  async function submit(): Promise<void> {
    dismissNotices();
    setAddress(() => "");
    if (!(await download(address.trim(), TO))) setAddress((typed) => typed || address);
  }
  return (
    <form
      class="address"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <input
        id="address"
        aria-label="GitHub or raw URL"
        placeholder="URL or repo"
        inputMode="url"
        autocapitalize="off"
        spellcheck={false}
        required
        value={address}
        onInput={({ currentTarget: { value } }) => setAddress(() => value)}
      />
      <button class="button">Fetch</button>
    </form>
  );
}
