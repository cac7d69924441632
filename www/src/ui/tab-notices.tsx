/** What stands above every view: news of the link, of downloads and of the latest input. */

import { count } from "../../../pkg/src/present/numbers.js";
import { useCell } from "../cell.js";
import { size, someOf } from "../format.js";
import { download, downloads } from "../input/downloads.js";
import { dismissNotices, notices } from "../input/notices.js";
import { searching } from "../input/repositories.js";
import { without, type Tab } from "../tab/changes.js";
import { update } from "../tab/store.js";
import { isLinked, type Doc } from "../work.js";
import { Notice } from "./parts.js";

export function TabNotices({ tab: { work, linkProblem } }: { tab: Tab }) {
  const running = useCell(downloads);
  const search = useCell(searching);
  const shown = useCell(notices);
  const offered = work.docs
    .filter(isLinked)
    .filter(({ awaited, url }) => awaited && !running.some(({ doc }) => doc.url === url));
  return (
    <>
      {linkProblem && (
        <Notice tone="warning" onDismiss={() => update((tab) => ({ ...tab, linkProblem: null }))}>
          {linkProblem}
        </Notice>
      )}
      {work.lost.length > 0 && (
        <Notice
          tone="warning"
          onDismiss={() => update((tab) => ({ ...tab, work: { ...tab.work, lost: [] } }))}
        >
          The tab could not keep {someOf(work.lost)} over the reload. Open{" "}
          {work.lost.length === 1 ? "it" : "them"} again.
        </Notice>
      )}
      {offered.length > 0 && <Offer docs={offered} />}
      {running.map(({ doc, bytes, cancel }) => (
        <Progress
          key={doc.id}
          label={`Fetching ${doc.name}… ${bytes > 0 ? size(bytes) : ""}`}
          cancel={cancel}
        />
      ))}
      {search && (
        <Progress
          label={`Fetching notes… ${search.done} of ${count(search.total, "package")} done`}
          cancel={search.cancel}
        />
      )}
      {shown.length > 0 && (
        <Notice
          tone={shown.some(({ tone }) => tone === "warning") ? "warning" : "info"}
          onDismiss={dismissNotices}
        >
          {shown.map(({ text }) => (
            <p key={text}>{text}</p>
          ))}
        </Notice>
      )}
    </>
  );
}

function Offer({ docs }: { docs: (Doc & { url: string })[] }) {
  function accept(): void {
    dismissNotices();
    for (const { url } of docs) void download(url, { role: "changelog" });
  }
  return (
    <Notice
      tone="info"
      onDismiss={() =>
        update((tab) =>
          without(
            tab,
            docs.map(({ id }) => id),
          ),
        )
      }
    >
      <p>This link names {count(docs.length, "changelog")}. Nothing is fetched until you ask.</p>
      <ul class="addresses">
        {docs.map(({ url }) => (
          <li key={url}>{url}</li>
        ))}
      </ul>
      <button class="button primary" onClick={accept}>
        Fetch {docs.length === 1 ? "it" : "them"}
      </button>
    </Notice>
  );
}

function Progress({ label, cancel }: { label: string; cancel: () => void }) {
  return (
    <div class="progress" role="status">
      <span>{label}</span>
      <button class="text-button" onClick={cancel}>
        Cancel
      </button>
      <progress aria-label="Download" />
    </div>
  );
}
