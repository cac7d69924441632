/** Pieces that the panels for changelogs, code and lockfiles share. */

import type { ComponentChildren, TargetedClipboardEvent } from "preact";
import { useRef } from "preact/hooks";

import { size } from "../format.js";
import { dismissNotices } from "../input/notices.js";
import { insertUndoably, isLoneAddress, pastedMarkdown } from "../input/paste.js";
import { withDocs, without, withTyped } from "../tab/changes.js";
import { clear, update } from "../tab/store.js";
import { lengthOf, newDoc, type Box, type Doc } from "../work.js";
import { Icon } from "./icons.js";
import { IconButton } from "./parts.js";

/** A text box lays out all its text on each key press, so a longer paste is kept beside it, as a file is. */
const MAX_TYPED = 60_000;

interface TextBoxProps {
  id: string;
  box: Box;
  text: string;
  class?: string;
  placeholder: string;
  /** Takes a web address that is pasted into the empty box. */
  onAddress?: (address: string) => void;
}

export function TextBox({ box, text, onAddress, ...attributes }: TextBoxProps) {
  function paste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
    const { clipboardData, currentTarget: field } = event;
    if (!clipboardData) return;
    const plain = clipboardData.getData("text/plain");
    const markdown = box.role === "changelog" ? pastedMarkdown(clipboardData) : undefined;
    const pasted = markdown ?? plain;
    if (onAddress && !field.value && isLoneAddress(plain)) onAddress(plain.trim());
    else if (pasted.length > MAX_TYPED) {
      field.setRangeText("");
      const doc = newDoc({ role: box.role, name: "Pasted text", text: pasted });
      update((tab) => withDocs(field.value === text ? tab : withTyped(tab, box, field.value), [doc]));
    } else if (markdown) insertUndoably(markdown);
    else return;
    event.preventDefault();
  }
  return (
    <textarea
      {...attributes}
      value={text}
      spellcheck={false}
      autocapitalize="off"
      wrap={text.length > MAX_TYPED ? "off" : "soft"}
      onInput={({ currentTarget: { value } }) => update((tab) => withTyped(tab, box, value))}
      onPaste={paste}
    />
  );
}

export function ClearButton() {
  function clearAll(): void {
    dismissNotices();
    clear();
  }
  return (
    <button class="text-button" onClick={clearAll}>
      Clear
    </button>
  );
}

export function DocumentItem({ doc, children }: { doc: Doc; children?: ComponentChildren }) {
  return (
    <li>
      <Icon name="file" />
      <span class="name" title={doc.url ?? doc.name}>
        {doc.name}
      </span>
      <span class="hint">{size(lengthOf(doc))}</span>
      <IconButton label={`Remove ${doc.name}`} onClick={() => update((tab) => without(tab, [doc.id]))} />
      {children}
    </li>
  );
}

interface FileButtonProps {
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
  /** It chooses a folder, and gives every file in it. */
  isForFolder?: boolean;
}

export function FileButton({ onFiles, children, isForFolder }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        {...(isForFolder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          // Or choosing the same file again would not be noticed.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
