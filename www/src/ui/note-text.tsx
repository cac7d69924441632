import type { ComponentChildren } from "preact";

import { MAX_SHOWN, type Note } from "../model.js";

const MAX_PICKED_OUT = 50;

const literal = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** `text`, with each of `terms` wrapped, and the rest passed to `plain`. */
function pickOut(
  text: string,
  terms: string[],
  pattern: (anyTerm: string) => RegExp,
  wrap: (term: string) => ComponentChildren,
  plain: (rest: string) => ComponentChildren,
): ComponentChildren {
  const usable = terms.filter((term) => term && term.length < 200).slice(0, MAX_PICKED_OUT);
  if (usable.length === 0) return plain(text);
  const anyTerm = usable
    .sort((a, b) => b.length - a.length)
    .map(literal)
    .join("|");
  return text.split(pattern(anyTerm)).map((part, index) => (index % 2 ? wrap(part) : plain(part)));
}

/** A note's text, with its subjects set as code and the words searched for marked. */
export function NoteText({ text, note, words }: { text: string; note: Note; words: string }) {
  const marked = (part: string): ComponentChildren =>
    pickOut(
      part,
      words.split(/\s+/),
      (anyTerm) => new RegExp(`(${anyTerm})`, "i"),
      (word) => <mark>{word}</mark>,
      (rest) => rest,
    );
  return (
    <p class="note-text">
      {pickOut(
        text.slice(0, MAX_SHOWN),
        note.subjects.map(({ name }) => name),
        (anyTerm) => new RegExp(`(?<![\\w-])(${anyTerm})(?![\\w-])`),
        (name) => (
          <code class={note.touches?.includes(name) ? "used" : ""}>{marked(name)}</code>
        ),
        marked,
      )}
    </p>
  );
}
