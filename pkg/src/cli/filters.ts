/** The options that choose among notes. */

import type { Filter, Kind } from "../api.js";
import { KINDS } from "../present/kinds.js";
import type { Options, Values } from "./command.js";

export const FILTER_OPTIONS = {
  kind: { value: "KIND", many: "commas", help: `Only notes of these kinds: ${KINDS.join(", ")}` },
  breaking: { help: "Only notes that are declared or likely breaking" },
  security: { help: "Only notes that fix or disclose a vulnerability" },
  sig: { value: "SIG", many: "commas", help: "Only notes of these Kubernetes SIGs" },
  scope: { value: "SCOPE", many: "commas", help: "Only notes on these components" },
  author: { value: "HANDLE", many: "commas", help: "Only notes that credit these people" },
  words: { value: "WORDS", many: "repeat", help: 'Only notes with all these words and "quoted phrases"' },
} as const satisfies Options;

/** Null if no filter is set. */
export function filterOf(options: Values<typeof FILTER_OPTIONS>): Filter | null {
  const { kind, breaking, security, sig, scope, author, words } = options;
  const isSet = breaking || security || [kind, sig, scope, author, words].some(({ length }) => length > 0);
  return isSet ? { kind: kind as Kind[], breaking, security, sig, scope, author, words } : null;
}
