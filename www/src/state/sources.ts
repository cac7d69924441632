/** The text box and the documents beside it. */

import { useMemo, useRef, useState } from "preact/hooks";

import { reasonOf } from "../format.js";
import { locate } from "../input/address.js";
import { download } from "../input/download.js";
import { readFile } from "../input/files.js";
import type { Doc } from "../model.js";

export const TEXT_BOX = 0;
let lastId = TEXT_BOX;

export type Sources = ReturnType<typeof useSources>;

export function useSources() {
  const [text, setText] = useState("");
  const [added, setAdded] = useState<Doc[]>([]);
  const [problems, setProblems] = useState<string[]>([]);
  const [progress, setProgress] = useState<{ name: string; bytes: number } | null>(null);
  const downloading = useRef<AbortController | null>(null);

  const typed = useMemo(() => (text.trim() ? [{ id: TEXT_BOX, name: "Text box", text }] : []), [text]);
  const docs = useMemo<Doc[]>(() => [...typed, ...added], [typed, added]);

  const report = (error: unknown): void => setProblems((known) => [...known, reasonOf(error)]);

  /** The same text twice would double every count. */
  function add(doc: Omit<Doc, "id">): void {
    const isSame = (old: Doc): boolean =>
      doc.url ? old.url === doc.url : old.text === doc.text && old.name === doc.name;
    const id = ++lastId;
    setAdded((before) => [...before.filter((old) => !isSame(old)), { ...doc, id }]);
  }

  async function open(files: File[]): Promise<void> {
    setProblems([]);
    for (const file of files) await readFile(file).then((text) => add({ name: file.name, text }), report);
  }

  /** Resolves to the addresses that were not loaded. */
  async function fetchAll(addresses: string[]): Promise<string[]> {
    downloading.current?.abort();
    const { signal } = (downloading.current = new AbortController());
    const failed = [];
    setProblems([]);
    for (const address of addresses) {
      try {
        const target = locate(address);
        const onProgress = (bytes: number): void => setProgress({ name: target.name, bytes });
        onProgress(0);
        add(await download(target, signal, onProgress));
      } catch (error) {
        failed.push(address);
        if (!signal.aborted) report(error);
      }
    }
    if (downloading.current.signal === signal) setProgress(null);
    return failed;
  }

  const cancel = (): void => downloading.current?.abort();

  return {
    text,
    added,
    docs,
    problems,
    progress,
    setText,
    add,
    open,
    fetchAll,
    cancel,
    dismissProblems: () => setProblems([]),
    remove: (id: number) => setAdded((before) => before.filter((doc) => doc.id !== id)),
    setVersion: (id: number, version: string) =>
      setAdded((before) => before.map((doc) => (doc.id === id ? { ...doc, version } : doc))),
    clear(): void {
      cancel();
      setText("");
      setAdded([]);
      setProblems([]);
    },
  };
}
