/** Keeps the work in the tab's session storage, so that it outlives a reload. */

import { SAMPLE_PROJECT } from "../input/sample-update.js";
import { isBox, isLinked, lengthOf, newDoc, type Doc, type Work } from "../work.js";

const VERSION = 1;
const PREFIX = "changelens:";
/** Browsers give session storage about five million characters, and JSON adds some to the text. */
const MAX_KEPT = 4_000_000;

interface Stored {
  version: number;
  docs: Doc[];
  hasSampleProject: boolean;
  lost: string[];
}

/** The documents that do not fit. Small ones are kept first, since typed text cannot be opened again. */
export function tooLargeToKeep({ docs }: Work): Set<Doc> {
  let length = 0;
  const bySize = docs.toSorted((a, b) => lengthOf(a) - lengthOf(b));
  return new Set(bySize.filter((doc) => (length += lengthOf(doc)) > MAX_KEPT));
}

/** A fetched changelog that does not fit keeps its address, and is offered again. */
function toStored(work: Work, dropped: Set<Doc>): string {
  const { docs, project } = work;
  const unfetched = (doc: Doc): Doc[] => (isLinked(doc) ? [{ ...doc, sources: [], awaited: "link" }] : []);
  const lost = [...dropped].filter((doc) => !isLinked(doc)).map(({ name }) => name);
  if (project && !project.isSample) lost.push(project.name);
  return JSON.stringify({
    version: VERSION,
    docs: docs.flatMap((doc) => (dropped.has(doc) ? unfetched(doc) : doc)),
    hasSampleProject: !!project?.isSample,
    lost: [...new Set([...work.lost, ...lost])],
  } satisfies Stored);
}

/** Storage throws when it is full, and when the browser's settings forbid it. */
function succeeds(use: () => void): boolean {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}

/** Says whether the browser took the work. Earlier work makes room where it must. */
export function saveWork(id: string, work: Work): boolean {
  if (work.docs.length + work.lost.length === 0 && !work.project)
    return succeeds(() => sessionStorage.removeItem(PREFIX + id));
  const save = (json: string): boolean => succeeds(() => sessionStorage.setItem(PREFIX + id, json));
  const json = toStored(work, tooLargeToKeep(work));
  if (save(json)) return true;
  forgetAll();
  if (save(json)) return true;
  save(toStored(work, new Set(work.docs)));
  return false;
}

export function forgetAll(): void {
  succeeds(() => {
    for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  });
}

export function loadWork(id: string): Work | undefined {
  let stored: Stored | null = null;
  try {
    stored = JSON.parse(sessionStorage.getItem(PREFIX + id) ?? "null") as Stored | null;
  } catch {
    // The page then opens as from its link alone.
  }
  if (stored?.version !== VERSION) return undefined;
  return {
    docs: stored.docs.map((doc) => (isBox(doc) ? doc : newDoc(doc))),
    project: stored.hasSampleProject ? SAMPLE_PROJECT : null,
    lost: stored.lost,
  };
}
