/** What a page asks of the background, which alone may compile WebAssembly under GitHub's policy. */

import type { Span, Upgrade } from "changelens";

/** One body of notes, with what the page around it says of it. */
export interface Notes {
  text: string;
  /** The tag or version of the one release that the whole text is about. */
  version?: string | undefined;
  /** `owner/name`. */
  repository?: string | undefined;
  /** The index of the bot's update that they belong to. */
  update?: number | undefined;
  /** The bot picked them for this update, so none may be left out as too old or too new. */
  isInRange?: boolean | undefined;
  /** They are a vulnerability that the update fixes, and belong to no release of their own. */
  isAlert?: boolean | undefined;
}

/** A package and its versions, as a bot names them. */
export interface Update {
  name: string;
  from?: string | undefined;
  to?: string | undefined;
}

/** What the user has typed or picked. A blank version is no bound, and no package is all of them. */
export interface Choice {
  from: string;
  to: string;
  package?: string | undefined;
}

export interface Question {
  notes: Notes[];
  /** A bot's updates take the place of the user's choice. */
  range: Choice | Update[];
}

/** A stretch of one of the question's `notes`. */
export interface Location {
  source: number;
  span: Span;
}

/** All that the extension shows comes from this. Each entry's `copies` refer to the question's `notes`. */
export interface Review {
  /** One for each of a bot's updates, or else one in all. */
  results: { name: string | null; upgrade: Upgrade }[];
  /** The releases that are in none of the results. */
  leftOut: Location[];
  /** What the user can pick from. There are packages only where the page mixes several. */
  packages: string[];
  versions: string[];
  /** Why the user's versions were not used. */
  refusal?: string | undefined;
}

export type Reply = { review: Review } | { error: string };

export async function ask(question: Question): Promise<Review> {
  const send = () => chrome.runtime.sendMessage<Question, Reply>(question);
  // A background that is stopped in mid-answer starts again for the next message.
  const reply = await send().catch(send);
  if ("error" in reply) throw new Error(reply.error);
  return reply.review;
}

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/^changelens: /, "");
}
