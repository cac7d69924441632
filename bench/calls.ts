import { check, classify, parse, upgrade } from "changelens";

/** The calls that `bench:limits --call NAME` can measure. */
export const CALLS: Record<string, (text: string) => unknown> = {
  parse: (text) => parse(text),
  classify: (text) => classify(text),
  check: (text) => check(text),
  upgrade: (text) => upgrade(text, { uses: "--flag-1 --flag-2" }),
};
