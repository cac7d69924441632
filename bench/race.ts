/** Times parsers in turn, so that a busy moment slows them all alike. Runs in Node and in browsers. */

import { parse } from "changelens";
import MarkdownIt from "markdown-it";
import { lexer } from "marked";

import { stopwatch } from "./stopwatch.js";

export type Parsers = Record<string, (text: string) => unknown>;

/** Milliseconds for one call. */
export interface Timing {
  name: string;
  median: number;
  best: number;
}

const MIN_ROUNDS = 9;
/** Browsers round their clocks, so quick calls are timed in batches that last about this long. */
const BATCH_MS = 8;

const markdownIt = new MarkdownIt();

export const markdownParsers: Parsers = {
  "marked (lexer)": (text) => lexer(text),
  "markdown-it (parse)": (text) => markdownIt.parse(text, {}),
};

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

async function time(call: () => unknown, times: number): Promise<number> {
  const elapsed = stopwatch();
  for (let done = 0; done < times; done++) await call();
  return elapsed() / times;
}

/** Calls for `duration` ms, so that the engine optimises the code, and says how many calls fill a batch. */
async function warmUp(call: () => unknown, duration: number): Promise<number> {
  const elapsed = stopwatch();
  let best = Infinity;
  do best = Math.min(best, await time(call, 1));
  while (elapsed() < duration);
  return Math.ceil(BATCH_MS / Math.max(best, 0.05));
}

/** Times each call in rounds for about `duration` ms in all, after a warm-up of half that. */
export async function interleave(calls: Record<string, () => unknown>, duration: number): Promise<Timing[]> {
  const named = Object.entries(calls);
  const runners = [];
  for (const [name, call] of named) {
    runners.push({
      name,
      call,
      batch: await warmUp(call, duration / 2 / named.length),
      times: [] as number[],
    });
  }
  const end = performance.now() + duration;
  for (let round = 0; round < MIN_ROUNDS || performance.now() < end; round++) {
    // The order turns about, so that no parser always pays for the same neighbour's garbage.
    for (const { call, batch, times } of round % 2 ? runners.toReversed() : runners)
      times.push(await time(call, batch));
  }
  return runners.map(({ name, times }) => ({ name, median: median(times), best: Math.min(...times) }));
}

/** changelens first, then its rivals, then the floor: building our result from JSON, with no parsing. */
export function race(text: string, rivals: Parsers, duration: number): Promise<Timing[]> {
  const json = JSON.stringify(parse(text));
  const parsers: Parsers = {
    changelens: (source) => parse(source),
    ...rivals,
    "JSON.parse of our result": (): unknown => JSON.parse(json),
  };
  const calls = Object.entries(parsers).map(([name, parser]) => [name, () => parser(text)] as const);
  return interleave(Object.fromEntries(calls), duration);
}
