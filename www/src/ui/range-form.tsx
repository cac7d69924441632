/** The question of the upgrade view: from where, to where, and using what. */

import type { NotesView, ProjectSummary } from "../model.js";
import type { Tab } from "../tab/changes.js";
import { changeQuery } from "../tab/store.js";
import { hasCode } from "../work.js";
import { CodeInput } from "./code-input.js";

const MAX_SUGGESTED = 500;

interface Props {
  tab: Tab;
  notes: NotesView;
  project: ProjectSummary | null;
}

export function RangeForm({ tab: { work, query }, notes, project }: Props) {
  const field = (name: "from" | "to" | "dependency", label: string, placeholder: string) => (
    <label class={name}>
      {label}
      <input
        list={name === "dependency" ? undefined : "versions"}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        placeholder={placeholder}
        value={query[name]}
        onInput={(event) => changeQuery({ [name]: event.currentTarget.value })}
      />
    </label>
  );

  return (
    <section class="range" aria-label="Upgrade range">
      <div class="bounds">
        {field("from", "From", "the start")}
        {field("to", "To", "the latest")}
        <datalist id="versions">
          {notes.versions.slice(0, MAX_SUGGESTED).map((version) => (
            <option value={version} />
          ))}
        </datalist>
        {(notes.packages.length > 1 || query.package) && (
          <label class="package">
            Package
            <select
              value={query.package}
              onChange={(event) => changeQuery({ package: event.currentTarget.value })}
            >
              {[...new Set(["", query.package, ...notes.packages.slice(0, MAX_SUGGESTED)])].map((name) => (
                <option value={name}>{name || "All"}</option>
              ))}
            </select>
          </label>
        )}
        {hasCode(work) || query.dependency ? (
          field("dependency", "Imported as", "its name in your code (optional)")
        ) : (
          <p class="hint">Changes after the version you have, up to the one you want.</p>
        )}
      </div>
      <CodeInput work={work} project={project} />
    </section>
  );
}
