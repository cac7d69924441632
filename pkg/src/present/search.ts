/** How a filter reads what people type. */

import type { AnyEntry } from "../older-results.js";
import type { UpgradeEntry } from "../upgrade-types.js";

type Note = AnyEntry & Partial<Pick<UpgradeEntry, "versions">>;

/** A phrase in straight quotes, curly quotes or backticks, or else one word. */
const TERM = /("[^"]+"|“[^“”]+”|`[^`]+`)(?!\S)|\S+/g;

/** The spellings of a SIG, an author or a scope that a filter takes as the same have the same key. */
export const sigKey = (sig: string): string =>
  sig
    .toLowerCase()
    .replace(/^sig[\s/-]+/, "")
    .replace(/[\s_]+/g, "-");
export const authorKey = (author: string): string => author.toLowerCase().replace(/^@/, "");
export const scopeKey = (scope: string): string => scope.toLowerCase();

/** Notes lose their backticks when they are read, and people do not type a phrase's quotes as they stand. */
const normalise = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[`"“”]/g, "")
    .replace(/\s+/g, " ");

/** A query's words and quoted phrases, in lower case. */
export function searchTerms(query: string): string[] {
  return Array.from(query.matchAll(TERM), ([whole]) => normalise(whole).trim()).filter((term) => term !== "");
}

/** Whether a note holds every term of one of the queries. */
export function search(queries: string[]): (note: Note) => boolean {
  const termLists = queries.map((query) => searchTerms(query).map(termTest));
  return (note) => {
    const { text, scope, subjects, refs } = note;
    const names = [...subjects.map(({ name }) => name), ...refs.map(({ id }) => `#${id}`)];
    // No term holds a line end, so that a phrase cannot run from one field into the next.
    const searched = [text, scope ?? "", ...names].map(normalise).join("\n");
    return termLists.some((tests) => tests.every((test) => test(searched, note)));
  };
}

function termTest(term: string): (searched: string, note: Note) => boolean {
  if (/^#\d+$/.test(term)) {
    const wholeNumber = new RegExp(`${term}(?!\\w)`);
    return (searched) => wholeNumber.test(searched);
  }
  const [handle, sig, version] = [term.replace(/^@(?=.)/, ""), sigKey(term), term.replace(/^v(?=\d)/, "")];
  const isAuthor = (author: string): boolean => ` ${author.toLowerCase()}`.includes(` ${handle}`);
  const isSig = (label: string): boolean => term === "sig" || `-${label}-`.includes(`-${sig}-`);
  // `1.3` is 1.3.0 and 1.3.1, and not 1.30.0.
  const isVersion = (known: string): boolean =>
    known.toLowerCase().startsWith(version) && !/\w/.test(known.charAt(version.length));
  return (searched, { authors, sigs, versions = [] }) =>
    searched.includes(term) || authors.some(isAuthor) || sigs.some(isSig) || versions.some(isVersion);
}
