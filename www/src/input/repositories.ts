/** Fetches changed packages' notes from their repositories, when the reader asks. */

import { count, numeral } from "../../../pkg/src/present/numbers.js";
import { Cell } from "../cell.js";
import { reasonOf } from "../format.js";
import type { RepositoryNotes } from "../model.js";
import { cancelFetching, fetchNotes } from "../reader.js";
import { withDocs } from "../tab/changes.js";
import { currentTab, update } from "../tab/store.js";
import { newDoc } from "../work.js";
import { dismissNotices, notify } from "./notices.js";

/** Null unless repositories are being searched. */
export const searching = new Cell<{ done: number; total: number; cancel: () => void } | null>(null);

export async function searchRepositories(keys: string[]): Promise<void> {
  const { workId } = currentTab.value;
  const fetched: RepositoryNotes[] = [];
  let isCancelled = false;
  function cancel(): void {
    isCancelled = true;
    cancelFetching();
  }
  function take(notes: RepositoryNotes): void {
    if (isCancelled) return;
    const { key, repository: url, sources, caveats } = notes;
    const name = url.replace(/^https:\/\//, "");
    const doc = newDoc({
      role: "package-notes",
      package: key,
      name,
      url,
      text: "",
      sources,
      warning: caveats.join(" ") || undefined,
    });
    searching.set({ done: fetched.push(notes), total: keys.length, cancel });
    update((tab) => withDocs(tab, [doc]));
  }

  dismissNotices();
  searching.set({ done: 0, total: keys.length, cancel });
  const stopWatching = currentTab.subscribe(() => currentTab.value.workId !== workId && cancel());
  await fetchNotes(keys, take).catch((error) => isCancelled || notify("warning", reasonOf(error)));
  stopWatching();
  searching.set(null);
  const lacking = fetched.filter(({ caveats }) => caveats.length > 0).length;
  if (lacking > 0 && keys.length > 1)
    notify(
      "warning",
      `Notes are still missing for ${numeral(lacking)} of ${count(keys.length, "package")}. Open one to see why.`,
    );
}
