/** An update's urgent notes, requirements and warnings as findings. */

import type { Requirement, Span, UpgradeDiagnostic, UpgradeEntry } from "../api.js";
import { mayHideNotes } from "../present/diagnostics.js";
import { bump, requirementLabel } from "../present/labels.js";
import { scopePrefix, shorten } from "../present/note-text.js";
import { isRequirement, lacksNotes, listedPart, type Fact } from "../present/packages.js";
import { distinctPlaces, usedNames, type LineText } from "../present/places.js";
import { alarms } from "../present/reasons.js";
import { affects } from "../present/urgency.js";
import { identifier, type Finding, type Location } from "./finding.js";
import { conditionsOf } from "./gate.js";
import { lineFinder } from "./locate.js";
import type { Update } from "./update.js";

/** An annotation is read beside one line of code. */
const MAX_MESSAGE = 1000;
const MAX_LINKS = 3;

export interface UpdateFinding extends Finding {
  /** The note that it stands for, which a report leaves out once it is accepted. */
  note?: UpgradeEntry | Requirement;
}

type Locate = (source: number | null, span: Span | null) => Location[];
type Draft = Omit<UpdateFinding, "id" | "about"> & {
  text: string;
  release?: string | null;
  /** What to know it by, if not by its text. */
  key?: string;
};

export function findingsOf(updates: readonly Update[], lineText: LineText): UpdateFinding[] {
  const identify = identifier();
  return updates.flatMap((update) =>
    drafts(update, lineText).map(({ text, key = text, release = null, ...draft }) => {
      const { name } = update;
      // A note keeps its id when its marks change, or when it starts to affect the code.
      const id = identify(name, release, draft.isDoubt ? draft.rule : "note", key);
      const whose = [name, release].filter(Boolean).join(" ");
      const about = { ...(name && { package: name }), ...(release && { release }), text };
      return { ...draft, id, about, title: whose ? `${draft.title} (${whose})` : draft.title };
    }),
  );
}

export function caveatFindings(caveats: readonly string[]): UpdateFinding[] {
  const identify = identifier();
  return caveats.map((text) => ({ ...doubt("not-reviewed", text, []), id: identify(text), about: { text } }));
}

function drafts(update: Update, lineText: LineText): Draft[] {
  const { sources = [], location } = update;
  const upgrade = listedPart(update);
  const lineFinders = sources.map(({ text }) => lineFinder(text));
  const locate: Locate = (source, span) => {
    const path = sources[source ?? 0]?.name;
    if (location !== undefined || path === undefined) return location ? [location] : [];
    return [{ path, line: (span && lineFinders[source ?? 0]?.(span.start)) ?? 1 }];
  };
  const notes = (upgrade?.entries ?? []).flatMap((entry) => noteDraft(entry, locate, lineText) ?? []);
  const requirements = (upgrade?.requirements ?? []).map((note): Draft => ({
    note,
    rule: "requirement",
    level: "warning",
    title: requirementLabel(note),
    message: note.text,
    text: requirementLabel(note),
    release: note.version,
    locations: locate(null, null),
    conditions: ["requirements"],
  }));
  const doubts = (upgrade?.diagnostics ?? []).filter(mayHideNotes).map((found): Draft => {
    const { code, message, source, span } = found;
    return {
      ...doubt(code, message, locate(source, span)),
      key: warningKey(found, sources[source ?? 0]?.text),
    };
  });
  if (update.notes !== "found" && lacksNotes(update)) {
    const amount = update.notes === "none" ? "No notes" : "Only some notes";
    doubts.unshift(doubt("missing-notes", `${amount} were found for ${bump(update)}.`, locate(null, null)));
  }
  const facts = (update.facts ?? []).map((fact) => factDraft(fact, locate, lineText));
  return [...notes, ...facts, ...requirements, ...doubts];
}

function doubt(rule: string, text: string, locations: Location[]): Draft {
  return {
    rule,
    level: "warning",
    title: "Notes may be missing",
    message: text,
    text,
    locations,
    isDoubt: true,
  };
}

/** The versions that a warning names and the line that it is about, so that a baseline outlives its wording. */
function warningKey({ message, span }: UpgradeDiagnostic, text = ""): string {
  const line = span && /.*/.exec(text.slice(span.start, span.start + MAX_MESSAGE))?.[0];
  return [...(message.match(/\d[\w.+-]*\w|\d/g) ?? []), line].join(" ");
}

function factDraft(fact: Fact, locate: Locate, lineText: LineText): Draft {
  const { text, places } = fact;
  const conditions = isRequirement(fact) ? (["requirements"] as const) : [];
  const common = { title: "From the package's metadata", message: text, text };
  if (places.length === 0) {
    const rule = isRequirement(fact) ? "requirement" : fact.type;
    return { ...common, rule, level: "warning", locations: locate(null, null), conditions: [...conditions] };
  }
  const locations = places.map((place) => ({ ...place, text: lineText(place) }));
  return {
    ...common,
    rule: "affected",
    level: "error",
    locations,
    conditions: ["affected", "touches", ...conditions],
  };
}

function noteDraft(entry: UpgradeEntry, locate: Locate, lineText: LineText): Draft | null {
  const conditions = conditionsOf(entry);
  if (conditions.length === 0) return null;
  const links = entry.links.slice(0, MAX_LINKS).filter(({ text, url }) => text !== url);
  const message = [
    shorten(scopePrefix(entry) + entry.text, MAX_MESSAGE),
    ...links.map(({ url }) => url),
  ].join("\n");
  const common = { note: entry, message, text: entry.text, release: entry.version, conditions };
  if (affects(entry)) {
    return {
      ...common,
      rule: "affected",
      level: entry.breaking === null ? "warning" : "error",
      title: [`Uses ${usedNames(entry).join(", ")}`, ...alarms(entry)].join(", "),
      locations: distinctPlaces([entry]).map((place) => ({ ...place, text: lineText(place) })),
    };
  }
  const title = (alarms(entry).join(", ") || "security").replace(/^./, (first) => first.toUpperCase());
  const level = entry.urgency === "likely-breaking" ? "note" : "warning";
  return { ...common, rule: entry.urgency, level, title, locations: locate(entry.source, entry.span) };
}
