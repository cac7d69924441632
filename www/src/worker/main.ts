/** Reads, matches, filters and counts away from the page's thread. */

import { expose } from "comlink";

import type { Format, RepositoryNotes, Row, View, Written } from "../model.js";
import type { Query } from "../query.js";
import type { Doc, Project } from "../work.js";
import { answer, type Answer } from "./answer.js";
import { identify } from "./identify.js";
import { readProject, type ReadProject } from "./project.js";
import { isDowngrade } from "./update.js";
import { PAGE_ROWS } from "./view.js";
import { warmUp } from "./warm-up.js";
import { write } from "./write.js";

let docs: Doc[] = [];
let project: { read: Promise<ReadProject>; controller: AbortController } | undefined;
let shown: Promise<Answer> | undefined;
let fetching = new AbortController();
let report: (progress: string) => void = () => {};

/** It takes the documents as they are now, since others may come while a folder is read. */
async function ask(query: Query): Promise<Answer> {
  return answer({ docs, query, project: (await project?.read) ?? null }, report);
}

const commands = {
  /** A number stands for the document with that id, which the worker already has. */
  setDocs(all: (Doc | number)[]): void {
    const held = new Map(docs.map((doc) => [doc.id, doc]));
    docs = all.flatMap((doc) => (typeof doc === "number" ? (held.get(doc) ?? []) : doc));
  },
  setProject(next: Project | null): void {
    project?.controller.abort();
    const controller = new AbortController();
    project = next ? { read: readProject(next, controller.signal, report), controller } : undefined;
  },
  async show(query: Query): Promise<View> {
    if (!shown) setTimeout(warmUp);
    return (await (shown = ask(query))).view;
  },
  async rows(start: number): Promise<Row[]> {
    return (await shown)?.rows.slice(start, start + PAGE_ROWS) ?? [];
  },
  async write(query: Query, format: Format): Promise<Written> {
    const { writers } = await ask(query);
    if (!writers) throw new Error("there is nothing to export");
    return write(writers, format);
  },
  async fetchNotes(keys: string[], onFetched: (notes: RepositoryNotes) => void): Promise<void> {
    await (await shown)?.update?.fetchNotes(keys, fetching.signal, onFetched);
  },
  cancelFetching(): void {
    fetching.abort();
    fetching = new AbortController();
  },
  onProgress(listener: (progress: string) => void): void {
    report = listener;
  },
  identify,
  isDowngrade,
};

export type Commands = typeof commands;

expose(commands);
