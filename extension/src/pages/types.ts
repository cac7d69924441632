import type { Notes, Update } from "../messages.js";
import type { Reading } from "../reading/types.js";

/** A place on the page that holds notes. */
export interface Source extends Omit<Notes, "text"> {
  /** It is read again when anything inside this element changes. */
  root: Element;
  /** The page's own elements around the notes, such as a release's title. The first identifies the source. */
  frame?: Element[] | undefined;
  /** Gives null while the text is on its way, and calls `retry` once it is worth asking again. */
  read(retry: () => void): Promise<Reading | null> | Reading | null;
  /** Who cut the notes short, if anyone did. */
  cutShortBy?: string | undefined;
  /** The address of the whole notes. */
  fullNotes?: string | undefined;
  /** The element above which a line sums the notes up. Several sources may share one. */
  summaryAbove?: Element | undefined;
}

/** One package of a bot's pull request. */
export interface ShownUpdate extends Update {
  /** Where the description names it. */
  element: Element;
  /** The bot's link to the package's changelog or home. */
  link?: string | undefined;
  /** The index of an update from the same repository, whose notes may cover this one too. */
  sibling?: number | undefined;
  isRemoved?: boolean | undefined;
  /** It is no package, and holds the alerts that do not say which package they are for. */
  isUnnamed?: boolean | undefined;
  /** What the counts for this package leave out. */
  warnings: string[];
}

export interface Page {
  sources: Source[];
  /** What else the counts leave out. */
  warnings?: string[];
  /** Set on a bot's pull request. */
  bot?: { description: Element; updates: ShownUpdate[] };
}

/** `github.com/owner/name/rest…`, decoded. */
export interface Address {
  repository: string;
  rest: string[];
}
