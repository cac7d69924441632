/** What a page asks of the background, which alone may compile WebAssembly under GitHub's policy. */

import type { Filter, Release } from "changelens";

/** One body of notes, with what the page around it says of it. */
export interface Notes {
  text: string;
  /** The release's git tag. */
  tag?: string | undefined;
  /** The package that a bot says the notes are for. */
  package?: string | undefined;
  /** `owner/name`. */
  repository?: string | undefined;
}

export type ReadRelease = Pick<
  Release,
  "version" | "otherVersions" | "package" | "span" | "heading" | "entries"
>;

export interface Analysis {
  releases: ReadRelease[];
  /** The parser's diagnostics. */
  warnings: string[];
}

/** The version that the user has, and of which package. */
export interface Installed {
  version: string;
  package: string | null;
}

export interface SummaryRequest {
  notes: Notes[];
  installed: Installed | null;
  /** An entry is kept if it matches any of them. */
  filters: Filter[];
  /** What the page cannot vouch for. */
  warnings: string[];
}

export interface Services {
  analyse(notes: Notes): Analysis;
  /** How each of `versions` compares to `base`: -1, 0 or 1. */
  compare(request: { versions: string[]; base: string }): number[];
  summarise(request: SummaryRequest): string;
}

export interface Question<Name extends keyof Services = keyof Services> {
  service: Name;
  request: Parameters<Services[Name]>[0];
}

export type Answer<Result = unknown> = { result: Result } | { error: string };

export async function ask<Name extends keyof Services>(
  service: Name,
  request: Question<Name>["request"],
): Promise<ReturnType<Services[Name]>> {
  const send = () =>
    chrome.runtime.sendMessage<Question, Answer<ReturnType<Services[Name]>>>({ service, request });
  // A background that is stopped in mid-answer starts again for the next message.
  const answer = await send().catch(send);
  if ("error" in answer) throw new Error(answer.error);
  return answer.result;
}

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/^changelens: /, "");
}
