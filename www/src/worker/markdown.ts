/** The notes view as Markdown. The upgrade view's comes from the package. */

import type { Diagnostic, Ref } from "changelens";

import { isWebAddress } from "../format.js";
import type { Note } from "../model.js";
import { refName } from "../refs.js";
import { KIND_NAMES } from "../vocabulary.js";
import type { Group } from "./listing.js";

/** Text stays text, and pasting it on GitHub neither notifies a handle nor links to the wrong `#12`. */
function escape(text: string): string {
  return text.replace(/[\\`*_[\]<>&~|]|^#/gm, "\\$&").replace(/(?<!\w)[@#](?=\w)/g, "$&\u2060");
}

function link(ref: Ref): string {
  const name = escape(refName(ref));
  return isWebAddress(ref.url) ? `[${name.replaceAll("\u2060", "")}](<${new URL(ref.url).href}>)` : name;
}

function bullet(note: Note): string {
  const inferred = (isInferred: boolean): string => (isInferred ? " (inferred)" : "");
  const marks = [
    note.breaking && (note.breaking === "declared" ? "Breaking" : "Likely breaking"),
    note.security && note.kind !== "security" && `Security${inferred(note.securityBasis === "wording")}`,
    KIND_NAMES[note.kind] + inferred(note.basis === "wording"),
  ].filter(Boolean);
  const refs = note.refs.length > 0 ? ` (${note.refs.map(link).join(", ")})` : "";
  return `- **${marks.join(", ")}:** ${escape(note.text).replaceAll("\n", "\n  ")}${refs}`;
}

export function releasesToMarkdown(groups: Group[], warnings: Diagnostic[]): string {
  const blocks = warnings.map(({ message }) => `> ${escape(message)}`);
  for (const { heading, notes } of groups) {
    if (heading.type !== "release" || notes.length === 0) continue;
    const { date } = heading.release;
    blocks.push(`## ${escape(heading.name)}${date ? ` (${date})` : ""}`, notes.map(bullet).join("\n"));
  }
  return `${blocks.join("\n\n")}\n`;
}
