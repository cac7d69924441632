/** The user's choices. docs/extension.md describes the stored format. */

import type { Kind } from "changelens";

import { KINDS } from "../../pkg/src/present/kinds.js";

const VERSION = 1;

export interface Settings {
  enabled: boolean;
  highlight: { breaking: boolean; likelyBreaking: boolean; security: boolean; inferredKinds: boolean };
  kinds: Record<Kind, boolean>;
}

export type Switch = ["enabled"] | ["highlight", keyof Settings["highlight"]] | ["kinds", Kind];

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const fields = (value: unknown): Fields => (isFields(value) ? value : {});

/** Only a plain `false` turns something off, so that junk can never hide a note. */
function switches<Name extends string>(stored: unknown, names: readonly Name[]): Record<Name, boolean> {
  const pairs = names.map((name) => [name, fields(stored)[name] !== false]);
  return Object.fromEntries(pairs) as Record<Name, boolean>;
}

export function readSettings(stored: unknown): Settings {
  const { highlight, kinds } = fields(stored);
  return {
    ...switches(stored, ["enabled"]),
    highlight: switches(highlight, ["breaking", "likelyBreaking", "security", "inferredKinds"]),
    kinds: switches(kinds, KINDS),
  };
}

/** `stored` with one switch set, and whether that overwrote something that this version cannot read. */
function withSwitch(stored: unknown, [name, ...rest]: string[], on: boolean): [unknown, boolean] {
  if (name === undefined) return [on, stored !== undefined && typeof stored !== "boolean"];
  const [value, overwrote] = withSwitch(fields(stored)[name], rest, on);
  return [{ ...fields(stored), [name]: value }, overwrote || (stored !== undefined && !isFields(stored))];
}

export async function loadSettings(): Promise<Settings> {
  return readSettings((await chrome.storage.local.get("settings"))["settings"]);
}

/** Changes one switch and keeps all else that is stored, such as a later release's fields and version. */
export async function saveSwitch(path: Switch, on: boolean): Promise<void> {
  const { settings } = await chrome.storage.local.get("settings");
  const [changed, overwrote] = withSwitch(settings, path, on);
  await chrome.storage.local.set({
    settings: { version: VERSION, ...fields(changed) },
    ...(overwrote && { unreadableSettings: settings }),
  });
}

export function watchSettings(listener: (settings: Settings) => void): void {
  chrome.storage.local.onChanged.addListener(({ settings }) => {
    if (settings) listener(readSettings(settings.newValue));
  });
}
