/** The choice of view, and the ways out. */

import { useEffect, useState } from "preact/hooks";

import { reasonOf } from "../format.js";
import type { Query } from "../query.js";
import { write } from "../reader.js";
import type { Change } from "../state/address-bar.js";

const VIEWS = { notes: "All notes", upgrade: "Upgrade" } as const;
const TYPES = { json: "application/json", csv: "text/csv" };
const TOAST_MS = 4000;

async function save(format: keyof typeof TYPES): Promise<string> {
  const href = URL.createObjectURL(new Blob([await write(format)], { type: TYPES[format] }));
  const download = `changelens.${format}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Saved as ${download}.`;
}

/** The item takes a promise because Safari lets a page copy only during the click itself. */
async function copy(text: Promise<string>, done: string): Promise<string> {
  if (!isSecureContext) throw new Error("browsers let a page copy only over HTTPS or on localhost");
  const blob = text.then((content) => new Blob([content], { type: "text/plain" }));
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  return done;
}

interface Props {
  query: Query;
  change: Change;
  href: string;
  canExport: boolean;
}

export function Toolbar({ query, change, href, canExport }: Props) {
  const [toast, setToast] = useState({ message: "" });
  useEffect(() => {
    if (!toast.message) return;
    const timer = setTimeout(() => setToast({ message: "" }), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  const action = (label: string, run: () => Promise<string>, name?: string) => (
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
        {(["notes", "upgrade"] as const).map((view) => (
          <button aria-pressed={query.view === view} onClick={() => change({ view, touches: [] })}>
            {VIEWS[view]}
          </button>
        ))}
      </div>
      <div class="exports">
        <div class="joined" role="group" aria-label="Copy">
          <span aria-hidden="true">Copy</span>
          {action("Markdown", () => copy(write("markdown"), "Copied as Markdown."), "Copy as Markdown")}
          {action(
            "Link",
            () =>
              copy(
                Promise.resolve(href),
                "Link copied. It holds the filters, range and URLs, but no pasted text or files.",
              ),
            "Copy link",
          )}
        </div>
        <div class="joined" role="group" aria-label="Download">
          <span aria-hidden="true">Download</span>
          {action("JSON", () => save("json"), "Download JSON")}
          {action("CSV", () => save("csv"), "Download CSV")}
        </div>
      </div>
      <p class="toast" role="status">
        {toast.message}
      </p>
    </div>
  );
}
