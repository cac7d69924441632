import type { ComponentChildren } from "preact";

import { noteBlocks } from "../../../pkg/src/present/note-text.js";
import { usedNames } from "../../../pkg/src/present/places.js";
import { searchTerms } from "../../../pkg/src/present/search.js";
import { MAX_SHOWN, type Note } from "../model.js";
import { OutLink } from "./parts.js";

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

/** `text` is the note's, or its start. It gets its links, its subjects set as code, and the search marked. */
export function NoteText({ text, note, words }: { text: string; note: Note; words: string }) {
  const used = usedNames(note);
  const marked = (part: string): ComponentChildren =>
    pickOut(
      part,
      searchTerms(words),
      (anyTerm) => new RegExp(`(${anyTerm})`, "i"),
      (word) => <mark>{word}</mark>,
      (rest) => rest,
    );
  const withSubjects = (part: string): ComponentChildren =>
    pickOut(
      part,
      [...used, ...note.subjects.map(({ name }) => name)],
      (anyTerm) => new RegExp(`(?<![\\w-])((?:${anyTerm})(?![\\w-])(?:\\(\\))?)`),
      (name) => (
        <code class={[name, name.replace("()", "")].some((form) => used.includes(form)) ? "used" : ""}>
          {marked(name)}
        </code>
      ),
      marked,
    );
  const links = text === note.text ? note.links : note.links.filter((link) => text.includes(link.text));
  return (
    <div class="note-text">
      {noteBlocks({ ...note, text: text.slice(0, MAX_SHOWN), links }).map((block) =>
        "code" in block ? (
          <pre>{marked(block.code.join("\n"))}</pre>
        ) : (
          <p>
            {block.runs.map(({ text, url }) =>
              url ? <OutLink url={url}>{marked(text)}</OutLink> : withSubjects(text),
            )}
          </p>
        ),
      )}
    </div>
  );
}
