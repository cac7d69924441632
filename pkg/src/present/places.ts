/** The lines of the user's code that a note affects. */

import type { Place, SourceFile } from "../upgrade-types.js";
import { shorten } from "./note-text.js";

/** A minified file can be one line. */
const MAX_LINE_LENGTH = 160;

/** The text of a place's line, or null if the file is not at hand. */
export type LineText = (place: Place) => string | null;

/** `src/app.ts:12`, or `line 12` where the code was given as one string. */
export function placeLabel({ path, line }: Pick<Place, "path" | "line">): string {
  return path === "" ? `line ${line}` : `${path}:${line}`;
}

/** Looks lines up in what was passed as `uses`. A line is trimmed, and a long one is cut to around the name. */
export function lineTextOf(uses: string | readonly SourceFile[]): LineText {
  const files = typeof uses === "string" ? [{ path: "", text: uses }] : uses;
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  const split = new Map<string, string[] | undefined>();
  return ({ path, line, name }) => {
    if (!split.has(path)) split.set(path, texts.get(path)?.split(/\r\n?|\n/));
    const text = split.get(path)?.[line - 1]?.trim();
    if (text === undefined) return null;
    const start = text.length > MAX_LINE_LENGTH ? text.indexOf(name) - MAX_LINE_LENGTH / 2 : 0;
    const rest = start > 0 ? `…${text.slice(start).replace(/^[\udc00-\udfff]/, "")}` : text;
    return shorten(rest, MAX_LINE_LENGTH);
  };
}

/** The notes' places, each line once although it may use several names. */
export function distinctPlaces(notes: readonly { places?: Place[] }[]): Place[] {
  const places = notes.flatMap((note) => note.places ?? []);
  return [...new Map(places.map((place) => [placeLabel(place), place])).values()];
}

/** The names that a note affects in the user's code. */
export function usedNames({ touches = [], places = [] }: { touches?: string[]; places?: Place[] }): string[] {
  return [...new Set(places.length > 0 ? places.map(({ name }) => name) : touches)];
}
