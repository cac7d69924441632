import { classify, parse } from "changelens";

/** The calls that `bench:limits --call NAME` can measure. */
export const CALLS: Record<string, (text: string) => unknown> = {
  parse: (text) => parse(text),
  classify: (text) => classify(text),
};
