import type { Notes } from "../messages.js";
import type { Reading } from "../reading/types.js";

/** A place on the page that holds notes. */
export interface Source extends Omit<Notes, "text"> {
  /** It is read again when anything inside this element changes. */
  root: Element;
  /** Gives null while the text is on its way, and calls `retry` once it is worth asking again. */
  read(retry: () => void): Promise<Reading | null> | Reading | null;
  /** Who cut the notes short, if anyone did. */
  cutShortBy?: string | undefined;
  /** The element above which a line sums the notes up. */
  summaryAbove?: Element | undefined;
}

export interface Page {
  sources: Source[];
  /** What else the counts leave out. */
  warnings?: string[];
}

/** `github.com/owner/name/rest…`, decoded. */
export interface Address {
  repository: string;
  rest: string[];
}
