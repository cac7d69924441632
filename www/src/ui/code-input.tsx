/** The reader's own code: a folder, files or a paste. */

import { count } from "../../../pkg/src/present/numbers.js";
import { openFiles, openProject, type Destination } from "../input/files.js";
import { chosenFolder } from "../input/folders.js";
import type { ProjectSummary } from "../model.js";
import { withProject } from "../tab/changes.js";
import { update } from "../tab/store.js";
import { CODE_BOX, isBox, textOf, type Work } from "../work.js";
import { dropTarget } from "./drop-zone.js";
import { Icon } from "./icons.js";
import { DocumentItem, FileButton, TextBox } from "./input-parts.js";
import { IconButton, useSome } from "./parts.js";

const TO: Destination = { role: "code" };

export function CodeInput({ work, project }: { work: Work; project: ProjectSummary | null }) {
  const text = textOf(work, CODE_BOX);
  const [files, moreFiles] = useSome(
    work.docs.filter((doc) => doc.role === "code" && !isBox(doc)),
    3,
  );
  const hasFiles = files.length > 0 || work.project !== null;
  return (
    <section class="uses" aria-label="Code to search" {...dropTarget(TO)}>
      <div class="panel-head">
        <label for="uses">Your code</label>
        <FileButton isForFolder onFiles={(all) => openProject(all.length > 0 ? [chosenFolder(all)] : [])}>
          Choose folder…
        </FileButton>
        <FileButton onFiles={(chosen) => void openFiles(chosen, TO)}>Add files…</FileButton>
      </div>
      {hasFiles && (
        <ul class="documents">
          {work.project && <ProjectItem name={work.project.name} summary={project} />}
          {files.map((doc) => (
            <DocumentItem key={doc.id} doc={doc} />
          ))}
          {moreFiles && <li>{moreFiles}</li>}
        </ul>
      )}
      <TextBox
        id="uses"
        box={CODE_BOX}
        text={text}
        class={hasFiles && !text ? "short" : ""}
        placeholder={
          hasFiles
            ? "Paste more…"
            : "Drop your project's folder, or paste manifests, flags or code. The notes that affect it come first."
        }
      />
    </section>
  );
}

function ProjectItem({ name, summary }: { name: string; summary: ProjectSummary | null }) {
  return (
    <li>
      <Icon name="folder" />
      <span class="name">{name}</span>
      <span class="hint">{summary ? count(summary.files, "file") : "reading…"}</span>
      <IconButton label={`Remove ${name}`} onClick={() => update((tab) => withProject(tab, null))} />
      {summary?.skipped && <p class="hint">{summary.skipped}</p>}
      {summary?.error && <p role="alert">It was not searched: {summary.error}.</p>}
    </li>
  );
}
