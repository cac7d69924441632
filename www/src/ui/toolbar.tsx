/** The choice of view, and the ways out. */

import { useEffect, useState } from "preact/hooks";

import { reasonOf } from "../format.js";
import type { Question } from "../model.js";
import { write } from "../reader.js";
import { withView, type Tab } from "../tab/changes.js";
import { linkOf, update } from "../tab/store.js";

const VIEWS = [
  ["notes", "All notes"],
  ["upgrade", "Upgrade"],
  ["update", "Lockfiles"],
] as const;
const FILES = {
  markdown: { label: "Markdown", ending: "md", type: "text/markdown" },
  json: { label: "JSON", ending: "json", type: "application/json" },
  csv: { label: "CSV", ending: "csv", type: "text/csv" },
};
const TOAST_MS = 5000;

async function save(question: Question, format: keyof typeof FILES): Promise<string> {
  const { ending, type } = FILES[format];
  const { text } = await write(question, format);
  const href = URL.createObjectURL(new Blob([text], { type }));
  const download = `changelens.${ending}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Saved as ${download}.`;
}

/** The item takes a promise because Safari lets a page copy only during the click itself. */
async function copy(text: Promise<string>): Promise<void> {
  if (!isSecureContext) throw new Error("browsers let a page copy only over HTTPS or on localhost");
  const blob = text.then((content) => new Blob([content], { type: "text/plain" }));
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

async function copyMarkdown(question: Question): Promise<string> {
  const written = write(question, "comment");
  await copy(written.then(({ text }) => text));
  return (await written).isShortened
    ? "Copied as Markdown, shortened to fit a comment on GitHub. The download has every note."
    : "Copied as Markdown.";
}

async function copyLink(tab: Tab): Promise<string> {
  await copy(Promise.resolve(new URL(linkOf(tab), location.href).href));
  return "Link copied. It holds the filters, range and URLs, but no pasted text or files.";
}

interface Props {
  tab: Tab;
  /** An export asks this afresh, so that it is never behind what the reader has typed. */
  question: Question;
  canExport: boolean;
}

export function Toolbar({ tab, question, canExport }: Props) {
  const [toast, setToast] = useState({ message: "" });
  useEffect(() => {
    if (!toast.message) return;
    const timer = setTimeout(() => setToast({ message: "" }), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  const action = (label: string, name: string, run: () => Promise<string>) => (
    <button
      class="button"
      aria-label={name}
      title={name}
      disabled={!canExport}
      onClick={() =>
        void run()
          .catch((error) => `That did not work: ${reasonOf(error)}`)
          .then((message) => setToast({ message }))
      }
    >
      {label}
    </button>
  );

  return (
    <div class="toolbar">
      <div class="views" role="group" aria-label="View">
        {VIEWS.map(([view, name]) => (
          <button aria-pressed={tab.query.view === view} onClick={() => update((now) => withView(now, view))}>
            {name}
          </button>
        ))}
      </div>
      <div class="exports">
        <div class="joined" role="group" aria-label="Copy">
          <span aria-hidden="true">Copy</span>
          {action("Markdown", "Copy as Markdown", () => copyMarkdown(question))}
          {tab.query.view !== "update" && action("Link", "Copy link", () => copyLink(tab))}
        </div>
        <div class="joined" role="group" aria-label="Download">
          <span aria-hidden="true">Download</span>
          {(["markdown", "json", "csv"] as const).map((format) =>
            action(FILES[format].label, `Download ${FILES[format].label}`, () => save(question, format)),
          )}
        </div>
      </div>
      <p class="toast" role="status">
        {toast.message}
      </p>
    </div>
  );
}
