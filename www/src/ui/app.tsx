import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { useCell } from "../cell.js";
import { dismissNotices } from "../input/notices.js";
import { EXAMPLE, type Sample } from "../input/samples.js";
import type { Question } from "../model.js";
import { DEFAULT_QUERY } from "../query.js";
import { useResults } from "../results.js";
import { withSample, type Tab } from "../tab/changes.js";
import { currentTab, update } from "../tab/store.js";
import { hasChangelog, isEmpty } from "../work.js";
import { DropZone } from "./drop-zone.js";
import { focusResults, revealFirstResult } from "./focus.js";
import { Icon } from "./icons.js";
import { Notice } from "./parts.js";
import { RangeForm } from "./range-form.js";
import { Report } from "./report.js";
import { Sidebar } from "./sidebar.js";
import { TabNotices } from "./tab-notices.js";
import { Toolbar } from "./toolbar.js";
import { Update } from "./update.js";
import { Welcome } from "./welcome.js";

/** Without a changelog, the worker reads the welcome's example. */
function questionOf({ work, query }: Tab): Question {
  const isExample = query.view !== "update" && !hasChangelog(work);
  return isExample ? { ...work, docs: EXAMPLE, query: DEFAULT_QUERY } : { ...work, query };
}

export function App() {
  const tab = useCell(currentTab);
  const { work, query } = tab;
  const question = useMemo(() => questionOf(tab), [work, query]);
  const { results: latest, failure, progress, busy, showMore } = useResults(question);
  const [isUpdate, isExample] = [query.view === "update", question.docs === EXAMPLE];
  // The last results stay on screen while the next are made, unless they are of another screen.
  const isOfScreen =
    latest &&
    (latest.question.docs === EXAMPLE) === isExample &&
    (latest.question.query.view === "update") === isUpdate;
  const results = isOfScreen ? latest : null;
  const notes = isExample ? null : (results?.notes ?? null);
  const project = latest?.question.project === work.project ? latest.project : null;
  const report = results && notes && <Report {...{ results, notes, query, busy, showMore }} />;

  const isSampleComing = useRef(false);
  function openSample(sample: Sample): void {
    dismissNotices();
    update((tab) => withSample(tab, sample.work, sample.query ?? {}));
    isSampleComing.current = true;
  }
  useLayoutEffect(() => {
    if (!isSampleComing.current || latest?.question !== question) return;
    isSampleComing.current = false;
    revealFirstResult();
  }, [latest]);

  return (
    <>
      <Masthead />
      <div class="columns">
        <Sidebar tab={tab} notes={notes} project={project} ownLockfile={results?.ownLockfile ?? null} />
        <main tabIndex={-1} aria-busy={busy} data-progress={progress ?? "Working…"}>
          <TabNotices tab={tab} />
          {(isUpdate || !isEmpty(work)) && (
            <Toolbar
              tab={tab}
              question={question}
              canExport={notes ? !notes.rangeError : !!results?.update}
            />
          )}
          {failure && <Notice tone="warning">No results: {failure}.</Notice>}
          {isExample && <Welcome example={results} onSample={openSample} />}
          {!isExample && !results && !failure && <p class="empty">Reading…</p>}
          {isUpdate && results && (
            <Update results={results} work={work} onSample={openSample}>
              {report}
            </Update>
          )}
          {query.view === "upgrade" && notes && <RangeForm tab={tab} notes={notes} project={project} />}
          {!isUpdate && report}
        </main>
      </div>
      <DropZone
        to={query.opened ? { role: "package-notes", package: query.opened } : { role: "changelog" }}
      />
    </>
  );
}

function Masthead() {
  return (
    <header class="masthead">
      <h1>
        <img src="icon.svg" alt="" width="26" height="26" />
        changelens
      </h1>
      <button class="button skip" onClick={focusResults}>
        Skip to results
      </button>
      <p>
        <Icon name="lock" />
        Nothing is uploaded
      </p>
    </header>
  );
}
