import type { Entry, Filter } from "changelens";

/** The three sorts of urgent note, gravest first. */
export const URGENCIES = {
  breaking: { label: "breaking", filter: { breaking: "declared" } },
  security: { label: "security", filter: { security: true } },
  likely: { label: "likely breaking", filter: { breaking: "likely" } },
} as const satisfies Record<string, { label: string; filter: Filter }>;

export type Urgency = keyof typeof URGENCIES;

export const isUrgent = (entry: Entry): boolean => entry.breaking !== null || entry.security;

/** `toLocaleString` would first load locale data, which holds up the first highlights. */
export const numeral = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");

export const plural = (count: number, noun: string): string =>
  `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;

export const NO_BREAKING = "None is marked as breaking, which does not make it safe.";
