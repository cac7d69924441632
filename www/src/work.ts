/** What the reader has open. It never leaves the tab. */

import type { NoteSource } from "../../pkg/src/remote/types.js";

/** `before` and `after` are the two lockfiles, and `package-notes` are notes given for one changed package. */
export type Role = "changelog" | "code" | "before" | "after" | "package-notes";

/** One input: a box, a file, a large paste or a download. */
export interface Doc {
  id: number;
  role: Role;
  name: string;
  /** Empty for a download, which has `sources`. */
  text: string;
  /** What was downloaded: one file, or the notes of each release. */
  sources?: NoteSource[] | undefined;
  /** The version that the reader gave to its notes that have no release heading. */
  version?: string | undefined;
  /** The address that it is fetched by, as the reader gave it. */
  url?: string | undefined;
  /** It has not been fetched yet. The value tells who named its address. */
  awaited?: "link" | "reader" | undefined;
  /** The key of the changed package whose notes it holds. */
  package?: string | undefined;
  /** Why its text may be wrong or incomplete. */
  warning?: string | undefined;
  isSample?: boolean | undefined;
}

/** The texts of notes in a document. */
export function sourcesOf({ name, text, version, sources = [{ name, text }] }: Doc): NoteSource[] {
  return sources.map((source) => ({ ...source, version: source.version ?? (version?.trim() || undefined) }));
}

/** Names the file of each source where there are several. A repository's releases count as one file. */
export function fileNamer(sources: NoteSource[]): (source: number | null) => string | undefined {
  const files = new Set(sources.map(({ name, version, repository }) => (version && repository) || name));
  return (source) => (files.size > 1 && source !== null ? sources[source]?.name : undefined);
}

export const lengthOf = ({ text, sources }: Doc): number =>
  sources?.reduce((sum, source) => sum + source.text.length, 0) ?? text.length;

export interface FolderItem {
  name: string;
  isFolder: boolean;
}

/** A project's folder, read on demand. Paths are relative to it, and the root is `""`. */
export interface Project {
  name: string;
  isSample?: boolean;
  /** Empty for a folder that does not exist. */
  list(path: string): Promise<FolderItem[]>;
  file(path: string): Promise<Blob | undefined>;
}

export interface Work {
  docs: Doc[];
  project: Project | null;
  /** The names of what was open before a reload, and could not be kept. */
  lost: string[];
}

export const NO_WORK: Work = { docs: [], project: null, lost: [] };

/** The two documents that are typed in place. Their ids are fixed. */
export const TEXT_BOX = { id: -1, role: "changelog", name: "Text box" } as const;
export const CODE_BOX = { id: -2, role: "code", name: "Pasted code" } as const;
export type Box = typeof TEXT_BOX | typeof CODE_BOX;

let lastId = 0;
export const newDoc = (doc: Omit<Doc, "id">): Doc => ({ ...doc, id: ++lastId });

export const isBox = ({ id }: Doc): boolean => id === TEXT_BOX.id || id === CODE_BOX.id;
export const isLockfile = ({ role }: Doc): boolean => role === "before" || role === "after";
/** The link names it. */
export const isLinked = (doc: Doc): doc is Doc & { url: string } => doc.role === "changelog" && !!doc.url;
export const textOf = ({ docs }: Work, box: Box): string => docs.find(({ id }) => id === box.id)?.text ?? "";

/** The documents of one role that have something to read. A blank file counts, so that it gets a message. */
export function readable(docs: Doc[], role: Role): Doc[] {
  return docs.filter((doc) => doc.role === role && !doc.awaited && (!isBox(doc) || /\S/.test(doc.text)));
}

export const hasChangelog = ({ docs }: Work): boolean => readable(docs, "changelog").length > 0;
export const hasLockfile = ({ docs }: Work): boolean => docs.some(isLockfile);
export const hasCode = ({ docs, project }: Work): boolean => !!project || readable(docs, "code").length > 0;
export const isEmpty = (work: Work): boolean => !hasChangelog(work) && !hasLockfile(work);
