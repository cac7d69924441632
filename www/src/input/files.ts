/** Puts each file where it belongs, wherever it was dropped. */

import { count } from "../../../pkg/src/present/numbers.js";
import { reasonOf, someOf } from "../format.js";
import type { Identified } from "../model.js";
import { identify, isDowngrade } from "../reader.js";
import { withDocs, withLockfilesSwapped, withProject } from "../tab/changes.js";
import { currentTab, update } from "../tab/store.js";
import { newDoc, type Doc, type Project, type Role } from "../work.js";
import { dismissNotices, notify } from "./notices.js";

/** Where the reader put a file, and for `package-notes` which package it is about. */
export type Destination = Pick<Doc, "role" | "package">;

const toDoc = ({ name, text, warning }: Identified, to: Destination): Doc =>
  newDoc({ name, text, warning, ...to });
const isSide = (role: Role): boolean => role === "before" || role === "after";

export async function openFiles(files: File[], to: Destination): Promise<void> {
  dismissNotices();
  const results = await Promise.all(
    files.map((file) => identify(file).catch((error) => notify("warning", reasonOf(error)))),
  );
  const read = results.filter((file) => file !== undefined);
  const [only] = read;
  if (only && read.length === 1 && isSide(to.role)) return update((tab) => withDocs(tab, [toDoc(only, to)]));

  const others = read.filter(({ sort }) => sort !== "lockfile");
  const code = others.filter(({ sort }) => sort === "code" || to.role === "code");
  const notesTo = isSide(to.role) ? ({ role: "changelog" } as const) : to;
  const docs = others.map((file) => toDoc(file, code.includes(file) ? { role: "code" } : notesTo));
  if (docs.length > 0) update((tab) => withDocs(tab, docs));
  if (code.length > 0 && to.role !== "code") {
    const what = code.length === 1 ? code[0]?.name : count(code.length, "file");
    notify("info", `Added ${what} to your code: a manifest or a source file is not read as a changelog.`);
  }
  await openLockfiles(read.filter(({ sort }) => sort === "lockfile"));
}

/** The lockfile with the lower versions is the old one. The reader can swap them. */
async function openLockfiles([first, second, ...rest]: Identified[]): Promise<void> {
  if (!first) return;
  if (rest.length > 0)
    notify(
      "warning",
      `Two lockfiles are compared at a time. Not read: ${someOf(rest.map(({ name }) => name))}.`,
    );
  const side = (role: Role): Doc | undefined =>
    currentTab.value.work.docs.find((doc) => doc.role === role && !doc.isSample);
  const docs = second
    ? [toDoc(first, { role: "before" }), toDoc(second, { role: "after" })]
    : [toDoc(first, { role: side("before") ? "after" : "before" })];
  const [before, after] = (["before", "after"] as const).map(
    (role) => docs.find((doc) => doc.role === role) ?? side(role),
  );
  const isBackwards = before && after && (await isDowngrade(before, after));
  update((tab) => (isBackwards ? withLockfilesSwapped(withDocs(tab, docs)) : withDocs(tab, docs)));
}

export function openProject([project, ...rest]: Project[]): void {
  if (project) update((tab) => withProject(tab, project));
  if (rest.length > 0)
    notify("warning", `One folder is read at a time. Not read: ${someOf(rest.map(({ name }) => name))}.`);
}

/** For a drop, which can hold files and folders. */
export function openDropped(
  { files, projects }: { files: File[]; projects: Project[] },
  to: Destination,
): void {
  void openFiles(files, to);
  openProject(projects);
}
