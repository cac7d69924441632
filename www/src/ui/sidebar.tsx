import { useCell } from "../cell.js";
import { someOf } from "../format.js";
import type { NotesView, ProjectSummary } from "../model.js";
import type { Tab } from "../tab/changes.js";
import { tooLargeToKeep } from "../tab/storage.js";
import { isStored } from "../tab/store.js";
import { hasChangelog, hasCode, isEmpty, type Work } from "../work.js";
import { ChangelogInput } from "./changelog-input.js";
import { CodeInput } from "./code-input.js";
import { FilterPanel } from "./filters.js";
import { LockfileInput } from "./lockfile-input.js";

interface Props {
  tab: Tab;
  notes: NotesView | null;
  project: ProjectSummary | null;
  ownLockfile: string | null;
}

export function Sidebar({ tab: { work, query }, notes, project, ownLockfile }: Props) {
  const isUpdate = query.view === "update";
  return (
    <aside aria-label="Input and filters">
      {isUpdate ? (
        <LockfileInput work={work} ownLockfile={ownLockfile} />
      ) : (
        <ChangelogInput work={work} unversioned={notes?.unversioned ?? []} />
      )}
      {(isUpdate || (hasCode(work) && !hasChangelog(work))) && <CodeInput work={work} project={project} />}
      {!isEmpty(work) && <Keeping work={work} />}
      {notes && notes.total > 0 && (
        <FilterPanel facets={notes.facets} query={{ ...query, touches: notes.query.touches }} />
      )}
    </aside>
  );
}

/** Says what a reload will keep. */
function Keeping({ work }: { work: Work }) {
  const { project } = work;
  const names = [...tooLargeToKeep(work), ...(project && !project.isSample ? [project] : [])].map(
    ({ name }) => name,
  );
  const exceptions = names.length > 0 ? ` After a reload, open ${someOf(names)} again.` : "";
  return (
    <p class="hint keeping">
      {useCell(isStored)
        ? `Kept on this machine until you close the tab.${exceptions}`
        : "This browser does not let the page keep your work, so a reload will lose it."}
    </p>
  );
}
