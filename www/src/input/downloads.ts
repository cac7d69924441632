/** Fetches notes. Each download has its own progress and its own end, so none waits for another. */

import { RemoteError } from "../../../pkg/src/remote/request.js";
import { fetchSources, type Fetched } from "../../../pkg/src/remote/sources.js";
import { Cell } from "../cell.js";
import { reasonOf } from "../format.js";
import { isSame, withAwaited, withDocs, without } from "../tab/changes.js";
import { currentTab, update } from "../tab/store.js";
import { newDoc, type Doc } from "../work.js";
import type { Destination } from "./files.js";
import { notify } from "./notices.js";

interface Download {
  doc: Doc;
  bytes: number;
  cancel: () => void;
}

export const downloads = new Cell<Download[]>([]);

/** A browser does not tell a page whether CORS or the network stopped a request. */
function adviceOn(error: unknown): string {
  const problem = error instanceof RemoteError && error.problem;
  if (problem === "unreachable")
    return navigator.onLine
      ? " Either it cannot be reached, or it does not let other sites read it (CORS). Download the file and open it here."
      : " You are offline. Pasting and opening files still work.";
  return problem === "content" ? " Open it, copy the notes and paste them here." : "";
}

/** Resolves to whether the notes came. A copy that is already open stays until a new one has come. */
export async function download(url: string, to: Destination): Promise<boolean> {
  const doc = newDoc({ ...to, name: url, text: "", url, awaited: "reader" });
  if (downloads.value.some((other) => isSame(other.doc, doc))) return false;
  const controller = new AbortController();
  const cancel = (): void => controller.abort();
  const onProgress = (bytes: number): void =>
    downloads.set(downloads.value.map((one) => (one.doc === doc ? { ...one, bytes } : one)));

  downloads.set([...downloads.value, { doc, bytes: 0, cancel }]);
  update((tab) => withAwaited(tab, doc));
  // Whatever takes its address out of the tab, such as Clear or another link, ends the download too.
  const stopWatching = currentTab.subscribe(() => {
    if (!currentTab.value.work.docs.some((open) => isSame(open, doc))) cancel();
  });
  try {
    const remote = { fetch: fetch.bind(window), signal: controller.signal, onProgress };
    const fetched = await fetchSources(url, remote);
    update((tab) => withDocs(tab, [fetchedDoc(fetched, { ...to, url })]));
    return true;
  } catch (error) {
    if (!controller.signal.aborted) notify("warning", `${url}: ${reasonOf(error)}${adviceOn(error)}`);
    update((tab) => without(tab, [doc.id]));
    return false;
  } finally {
    stopWatching();
    downloads.set(downloads.value.filter((one) => one.doc !== doc));
  }
}

function fetchedDoc({ name, sources, caveats }: Fetched, rest: Destination & Pick<Doc, "url">): Doc {
  return newDoc({ ...rest, name, text: "", sources, warning: caveats.join(" ") || undefined });
}
