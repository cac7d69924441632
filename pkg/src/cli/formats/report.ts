/** The updates of `upgrade` and `deps` as a report for people. */

import { basename } from "node:path";

import type { Place, SourceFile } from "../../api.js";
import { packagesMarkdown, upgradeMarkdown } from "../../present/markdown.js";
import { listedPart } from "../../present/packages.js";
import { lineTextOf } from "../../present/places.js";
import { located, type Update } from "../update.js";
import { printable } from "./printable.js";
import { packagesText } from "./text-packages.js";
import { upgradeText } from "./text-upgrade.js";

export interface Report {
  /** Those to list. */
  updates: readonly Update[];
  /** All of them, for the headline. */
  whole: readonly Update[];
  /** There is one update, to show by itself and not as a row of a table. */
  isSingle: boolean;
  /** Every note is shown, and whole. */
  isAll: boolean;
  files: readonly SourceFile[];
  remarks: readonly string[];
  caveats: readonly string[];
}

export function reportText({ updates, isSingle, files, ...settings }: Report): Iterable<string> {
  const all = updates.map((update) => located(update));
  const options = { ...settings, lineText: lineTextOf(files) };
  const [first] = all;
  if (!isSingle || !first?.upgrade) return packagesText(all, options);
  return upgradeText(first.upgrade, { ...options, name: first.name, listed: first.listed });
}

/** Markdown is posted, so it names files outside the working directory without the way to them. */
export function reportMarkdown(report: Report, maxLength: number): string {
  const { updates, whole, isSingle, isAll, files, remarks, caveats } = report;
  const moved = pathShortener(files);
  const withMoved = <T extends { places: Place[] }>(note: T): T => ({
    ...note,
    places: note.places.map(moved),
  });
  const all = updates.map((update): Update => {
    const listed = listedPart(update);
    const named = located(update, (name) => (isOutside(name) ? basename(name) : name));
    return {
      ...named,
      facts: update.facts?.map(withMoved),
      listed: listed ? { ...listed, entries: listed.entries.map(withMoved) } : undefined,
    };
  });
  const options = { remarks, caveats, lineText: lineTextOf(files.map(moved)), isUnfolded: isAll };
  const [first] = all;
  const write = (room: number): string =>
    isSingle && first?.upgrade
      ? upgradeMarkdown(first.upgrade, {
          ...options,
          maxLength: room,
          name: first.name,
          listed: first.listed,
        })
      : packagesMarkdown(all, { ...options, whole, maxLength: room });
  // Making it printable may add a few characters.
  for (let room = maxLength; ;) {
    const markdown = printable(write(room));
    if (markdown.length <= maxLength || room <= 0) return markdown;
    room -= markdown.length - maxLength;
  }
}

const isOutside = (path: string): boolean => /^(\.\.[\\/]|[\\/]|[a-z]:[\\/])/i.test(path);

/** Drops the folders that all the files outside the working directory share. */
function pathShortener(files: readonly SourceFile[]): <T extends { path: string }>(item: T) => T {
  const outside = files.map(({ path }) => path).filter(isOutside);
  let shared = outside[0]?.replace(/[^/]*$/, "") ?? "";
  for (const path of outside) while (!path.startsWith(shared)) shared = shared.replace(/[^/]*\/$/, "");
  return (item) => (isOutside(item.path) ? { ...item, path: `…/${item.path.slice(shared.length)}` } : item);
}
