/** The one state of the tab, kept in step with the address bar, the history and session storage. */

import { Cell } from "../cell.js";
import { writeLink } from "../link.js";
import { TYPED_FIELDS, type Query } from "../query.js";
import { isLinked, type Work } from "../work.js";
import { cleared, followLink, newTab, withQuery, type Tab } from "./changes.js";
import { forgetAll, loadWork, saveWork } from "./storage.js";

const ENTRY_VERSION = 1;
const SAVE_PAUSE_MS = 400;

/** What a history entry holds. The link cannot, since it knows nothing of pasted work or of an update. */
type Entry = Omit<Tab, "work"> & { version: number };

/** Back reaches all the work of this visit, even what storage had no room for. */
const works = new Map<string, Work>();
export const currentTab = new Cell(newTab());
/** Whether the browser took the work when it was last saved. */
export const isStored = new Cell(true);
let saveTimer: ReturnType<typeof setTimeout> | undefined;
/** Typing in one field is one step of the history, however many letters it takes. */
let typingIn: string | undefined;

export const linkOf = ({ query, work }: Tab): string => writeLink(query, work.docs.filter(isLinked));

function save(): void {
  clearTimeout(saveTimer);
  isStored.set(saveWork(currentTab.value.workId, currentTab.value.work));
}

function adopt(next: Tab): void {
  const tab = currentTab.value;
  if (next.workId !== tab.workId) save();
  if (next.work !== tab.work) {
    clearTimeout(saveTimer);
    saveTimer = setTimeout(save, SAVE_PAUSE_MS);
  }
  works.set(next.workId, next.work);
  currentTab.set(next);
}

function record(how: "pushState" | "replaceState", fragment: string): void {
  const { workId, query, linkProblem } = currentTab.value;
  const entry: Entry = { version: ENTRY_VERSION, workId, query, linkProblem };
  try {
    history[how](entry, "", location.pathname + location.search + fragment);
  } catch {
    // Browsers limit how often a page may do this. The next change catches up.
  }
}

/** Shows the history's current entry: one of ours, or else a link that has just come. */
function arrive(): void {
  const entry = history.state as Entry | null;
  const work = entry?.version === ENTRY_VERSION && (works.get(entry.workId) ?? loadWork(entry.workId));
  typingIn = undefined;
  const tab =
    entry && work ? { ...entry, work } : followLink(entry ? newTab() : currentTab.value, location.hash);
  adopt(tab);
  // A link that could not be read stays as it came, so that the reader can mend it.
  record("replaceState", tab.linkProblem ? location.hash : linkOf(tab));
}

export function startTab(): void {
  arrive();
  addEventListener("popstate", arrive);
  addEventListener("pagehide", save);
}

export function update(change: (tab: Tab) => Tab): void {
  const before = currentTab.value;
  const tab = change(before);
  adopt(tab);
  const fields = (Object.keys(tab.query) as (keyof Query)[]).filter(
    (field) => String(tab.query[field]) !== String(before.query[field]),
  );
  const typed = TYPED_FIELDS.find((field) => fields.join() === field);
  const isStep = tab.workId !== before.workId || (fields.length > 0 && (!typed || typed !== typingIn));
  if (fields.length > 0 || isStep) typingIn = typed;
  if (isStep) record("pushState", linkOf(tab));
  else if (linkOf(tab) !== linkOf(before) || fields.length > 0 || tab.linkProblem !== before.linkProblem)
    record("replaceState", linkOf(tab));
}

export const changeQuery = (change: Partial<Query>): void => update((tab) => withQuery(tab, change));

/** Clearing also takes the texts out of storage, from every step of the history. */
export function clear(): void {
  update(cleared);
  forgetAll();
  save();
}
