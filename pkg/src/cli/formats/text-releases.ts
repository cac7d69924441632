/** A changelog's releases as text for people. */

import type { Release } from "../../api.js";
import { releaseTitle } from "../../present/labels.js";
import { count } from "../../present/numbers.js";
import { line } from "./terminal.js";
import { noteText, paragraphs } from "./text-note.js";

export function* releasesText(releases: Release[]): Iterable<string> {
  for (const [index, release] of releases.entries()) {
    const { intro, entries, dependencies, downloads } = release;
    yield (index > 0 ? "\n" : "") + line("", [releaseTitle(release), "bold"]) + paragraphs(intro, "  ");
    for (const entry of entries) yield noteText(entry);
    const rows = [
      dependencies.length > 0 && count(dependencies.length, "dependency row"),
      downloads.length > 0 && count(downloads.length, "download"),
    ].filter(Boolean);
    if (rows.length > 0) yield line("  ", [`${rows.join(" and ")}; see --json`, "dim"]);
  }
}
