/** Each thing that a reader can do to what is open, as a function from one state of the tab to the next. */

import { readLink } from "../link.js";
import { DEFAULT_QUERY, NO_FILTERS, type Query } from "../query.js";
import {
  hasChangelog,
  isEmpty,
  isLinked,
  isLockfile,
  newDoc,
  NO_WORK,
  readable,
  TEXT_BOX,
  textOf,
  type Box,
  type Doc,
  type Project,
  type Work,
} from "../work.js";

export interface Tab {
  /** Names the work in the browser's history. It changes when the work is replaced, so that Back can return. */
  workId: string;
  work: Work;
  query: Query;
  /** What could not be read in the link. */
  linkProblem: string | null;
}

const newWorkId = (): string => Math.random().toString(36).slice(2);
export const newTab = (): Tab => ({
  workId: newWorkId(),
  work: NO_WORK,
  query: DEFAULT_QUERY,
  linkProblem: null,
});

export const withQuery = (tab: Tab, change: Partial<Query>): Tab => ({
  ...tab,
  query: { ...tab.query, ...change },
});

const startOver = (tab: Tab, work: Work): Tab => ({
  ...tab,
  workId: newWorkId(),
  work,
  query: DEFAULT_QUERY,
});

/** An update has no filters in common with the changelogs. */
export function withView(tab: Tab, view: Query["view"]): Tab {
  const isApart = view === "update" || tab.query.view === "update";
  return withQuery(tab, { ...(isApart && NO_FILTERS), view, opened: "", touches: [] });
}

/** A link's filters wait for the first text. Later filters end with the text that they were chosen for. */
function withWork(tab: Tab, work: Work): Tab {
  if (isEmpty(work) === isEmpty(tab.work)) return { ...tab, work };
  if (!isEmpty(work)) return { ...tab, work, workId: newWorkId() };
  return withView(startOver(tab, work), tab.query.view === "update" ? "update" : "notes");
}

const withDocList = (tab: Tab, docs: Doc[]): Tab => withWork(tab, { ...tab.work, docs });
const withoutFilters = (tab: Tab): Tab => (isEmpty(tab.work) ? tab : withQuery(tab, NO_FILTERS));

/** The reader's own input replaces a sample. Their code alone may be tried against a sample changelog. */
function withoutSample(tab: Tab, incoming: Doc["role"]): Tab {
  const { docs, project } = tab.work;
  const goes = (doc: Doc): boolean => !!doc.isSample && !(incoming === "code" && doc.role === "changelog");
  if (incoming === "package-notes" || (!docs.some(goes) && !project?.isSample)) return tab;
  const work = {
    ...tab.work,
    docs: docs.filter((doc) => !goes(doc)),
    project: project?.isSample ? null : project,
  };
  return withWork(tab, work);
}

/** How much of `before` stands unchanged at the two ends of `after`. */
function keptLength(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return start + end;
}

/** More new characters than this at once were pasted, not typed. */
const PASTED_LENGTH = 40;

export function withTyped(tab: Tab, box: Box, text: string): Tab {
  const put = (into: Tab): Tab =>
    withDocList(into, [
      ...(text ? [{ ...box, text }] : []),
      ...into.work.docs.filter(({ id }) => id !== box.id),
    ]);
  const before = textOf(tab.work, box);
  const kept = keptLength(before, text);
  const isReplaced = kept * 2 < before.length;
  if (box !== TEXT_BOX) return put(tab);
  if (!isReplaced) return put(text.length - kept > PASTED_LENGTH ? withoutFilters(tab) : tab);
  const others = tab.work.docs.filter(({ id }) => id !== box.id);
  return put(withoutFilters(withoutSample(withDocList(tab, others), "changelog")));
}

const COPY_NUMBER = / \(\d+\)(?=(\.\w+)?$)/;

/** A document takes the place of the one that has its address, of the same file, or of its side's lockfile. */
export function isSame(old: Doc, doc: Doc): boolean {
  if (old.role !== doc.role || old.package !== doc.package) return false;
  if (isLockfile(doc)) return true;
  if (doc.url || old.url) return old.url === doc.url;
  return old.text === doc.text && [old.name, old.name.replace(COPY_NUMBER, "")].includes(doc.name);
}

/** Two files of one name are told apart as `values.yaml` and `values (2).yaml`. */
function unusedName(name: string, taken: Set<string>): string {
  let unused = name;
  for (let copy = 2; taken.has(unused); copy++) unused = name.replace(/(\.\w+)?$/, ` (${copy})$&`);
  return unused;
}

function merged(docs: Doc[], added: Doc[]): Doc[] {
  const all = [...docs];
  const hasOwnName = ({ role }: Doc): boolean => role === "changelog" || role === "code";
  const names = new Set(docs.filter(hasOwnName).map(({ name }) => name));
  for (const doc of added) {
    const at = docs.findIndex((old) => isSame(old, doc));
    const old = docs[at];
    if (old && !old.url && !isLockfile(old)) continue;
    if (old) names.delete(old.name);
    const name = hasOwnName(doc) ? unusedName(doc.name, names) : doc.name;
    names.add(name);
    all[old ? at : all.length] = { ...doc, name, version: old?.version ?? doc.version };
  }
  return all;
}

/** Adds documents, and shows the view in which they count. */
export function withDocs(tab: Tab, added: Doc[]): Tab {
  const has = (role: Doc["role"]): boolean => added.some((doc) => doc.role === role);
  const isOffered = (doc: Doc): boolean =>
    tab.work.docs.some((old) => old.awaited === "link" && isSame(old, doc));
  let next = [...new Set(added.map(({ role }) => role))].reduce(withoutSample, tab);
  if (has("changelog") && !added.every(isOffered)) next = withoutFilters(next);
  next = withDocList(next, merged(next.work.docs, added));
  if (added.some(isLockfile)) return withView(next, "update");
  if (has("changelog") && next.query.view === "update") next = withView(next, "notes");
  return has("code") ? showCode(next) : next;
}

const showCode = (tab: Tab): Tab => (tab.query.view === "notes" ? withView(tab, "upgrade") : tab);

export function withProject(tab: Tab, project: Project | null): Tab {
  if (!project) return { ...tab, work: { ...tab.work, project } };
  const next = withoutSample(tab, "code");
  const lost = next.work.lost.filter((name) => name !== project.name);
  const opened = { ...next, work: { ...next.work, project, lost } };
  // A folder that comes first is most likely the start of an update. A link's range says otherwise.
  return tab.query.view === "notes" && !hasChangelog(next.work)
    ? withView(opened, "update")
    : showCode(opened);
}

/** Names an address that is about to be fetched. A copy that is already open stays until a better one comes. */
export function withAwaited(tab: Tab, doc: Doc): Tab {
  const isKnown = tab.work.docs.some((old) => isSame(old, doc));
  return isKnown ? tab : withDocList(tab, [...tab.work.docs, doc]);
}

export function without(tab: Tab, ids: number[]): Tab {
  const unwanted = new Set(ids);
  const docs = tab.work.docs.filter(({ id }) => !unwanted.has(id));
  const losesNotes = readable(docs, "changelog").length < readable(tab.work.docs, "changelog").length;
  const next = tab.work.docs.some((doc) => isLockfile(doc) && unwanted.has(doc.id))
    ? withQuery(tab, { opened: "" })
    : tab;
  return withDocList(losesNotes ? withoutFilters(next) : next, docs);
}

export const withVersion = (tab: Tab, id: number, version: string): Tab =>
  withDocList(
    tab,
    tab.work.docs.map((doc) => (doc.id === id ? { ...doc, version } : doc)),
  );

export function withLockfilesSwapped(tab: Tab): Tab {
  const swap = (doc: Doc): Doc => ({ ...doc, role: doc.role === "before" ? "after" : "before" });
  const docs = tab.work.docs.map((doc) => (isLockfile(doc) ? swap(doc) : doc));
  return withQuery(withDocList(tab, docs), { opened: "" });
}

/** The reader's own code is kept for the next changelog. */
function ownCode({ docs, project }: Work): Work {
  return {
    docs: docs.filter(({ role, isSample }) => role === "code" && !isSample),
    project: project?.isSample ? null : project,
    lost: [],
  };
}

export const cleared = (tab: Tab): Tab => startOver(tab, ownCode(tab.work));

export function withSample(tab: Tab, sample: Work, query: Partial<Query>): Tab {
  const bringsCode = sample.project !== null || sample.docs.some(({ role }) => role === "code");
  const own = bringsCode ? sample : ownCode(tab.work);
  const docs = bringsCode ? sample.docs : [...sample.docs, ...own.docs];
  return withQuery(startOver(tab, { ...own, docs }), query);
}

/** A link that names changelogs shows those alone. One that names none applies to what is open. */
export function followLink(tab: Tab, fragment: string): Tab {
  const { query, addresses, problem } = readLink(fragment);
  const { docs } = tab.work;
  const named = addresses.map(({ url, version }) => {
    const open = docs.find((doc) => isLinked(doc) && doc.url === url);
    return { ...(open ?? newDoc({ role: "changelog", name: url, text: "", url, awaited: "link" })), version };
  });
  const own = ownCode(tab.work);
  const opened = { ...tab.work, docs: docs.filter(({ awaited }) => !awaited) };
  const work = named.length > 0 ? { ...own, docs: [...own.docs, ...named] } : opened;
  return { workId: newWorkId(), work, query, linkProblem: problem };
}
