/** The question of the upgrade view: from where, to where, and using what. */

import { useState } from "preact/hooks";

import { reasonOf } from "../format.js";
import { readFile } from "../input/files.js";
import type { View } from "../model.js";
import type { Query } from "../query.js";
import type { Change } from "../state/address-bar.js";
import { FileButton, Notice } from "./parts.js";

const MAX_SUGGESTED = 500;

interface Props {
  view: View;
  query: Query;
  change: Change;
  uses: string;
  setUses: (update: (before: string) => string) => void;
}

export function RangeForm({ view, query, change, uses, setUses }: Props) {
  const [problem, setProblem] = useState<string | null>(null);

  function addFiles(files: File[]): void {
    setProblem(null);
    Promise.all(files.map(readFile)).then(
      (texts) => setUses((before) => [before, ...texts].filter(Boolean).join("\n---\n")),
      (error) => setProblem(reasonOf(error)),
    );
  }

  const bound = (field: "from" | "to", label: string, placeholder: string) => (
    <label>
      {label}
      <input
        list="versions"
        autocomplete="off"
        autocapitalize="off"
        placeholder={placeholder}
        value={query[field]}
        onInput={(event) => change({ [field]: event.currentTarget.value })}
      />
    </label>
  );

  return (
    <section class="range" aria-label="Upgrade range">
      <div class="bounds">
        {bound("from", "From", "the start")}
        {bound("to", "To", "the latest")}
        <datalist id="versions">
          {view.versions.slice(0, MAX_SUGGESTED).map((version) => (
            <option value={version} />
          ))}
        </datalist>
        {(view.packages.length > 1 || query.package) && (
          <label class="package">
            Package
            <select
              value={query.package}
              onChange={(event) => change({ package: event.currentTarget.value })}
            >
              {[...new Set(["", query.package, ...view.packages.slice(0, MAX_SUGGESTED)])].map((name) => (
                <option value={name}>{name || "All"}</option>
              ))}
            </select>
          </label>
        )}
        <p class="hint">Changes after the version you have, up to the one you want.</p>
      </div>
      <div class="uses">
        <label for="uses">My manifests or flags</label>
        <FileButton onFiles={addFiles}>Add files…</FileButton>
        <textarea
          id="uses"
          placeholder="Paste YAML, command lines or code, and the notes that name anything in them come first."
          spellcheck={false}
          autocapitalize="off"
          value={uses}
          onInput={({ currentTarget: { value } }) => setUses(() => value)}
          onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
          onDrop={(event) => {
            if (!event.dataTransfer?.files.length) return;
            event.preventDefault();
            addFiles([...event.dataTransfer.files]);
          }}
        />
      </div>
      {problem && <Notice tone="warning">{problem}</Notice>}
    </section>
  );
}
