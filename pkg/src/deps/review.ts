/** From changed packages to what each means for the user. It runs in a browser too. */

import { ChangelensError, compareVersions, type Upgrade } from "changelens";
import pLimit from "p-limit";

import type { Fact, PackageUpdate } from "../present/packages.js";
import { affects } from "../present/urgency.js";
import type { NoteSource, Remote } from "../remote/types.js";
import type { Code, Users } from "./code.js";
import { publicChange, type LockedChange } from "./compare.js";
import { Edition, type Surroundings } from "./edition.js";
import { factsOf, needsBefore } from "./facts.js";
import { mergeMetadata } from "./metadata.js";
import { GAP_CODES, readRange, type Wanted } from "./notes/coverage.js";
import { findNotes, type Found } from "./notes/find.js";
import type { PackageChange } from "./types.js";

const AT_ONCE = 6;
const MAX_NAMED = 5;

export interface ReviewOptions extends Surroundings {
  /** The user's files. Without them, nothing is matched. */
  code?: Code | undefined;
  /** A file's path from the lockfile's folder, where the paths of `code` start elsewhere. */
  fromLockfile?: ((path: string) => string) | undefined;
  /** Without it, no request is made. */
  remote?: Remote | undefined;
  /** The notes that the user gave for a package. */
  supplied?: ((change: PackageChange) => NoteSource[]) | undefined;
  /** Is told of each package as it is done. */
  onReviewed?: ((review: PackageReview) => void) | undefined;
}

export interface PackageReview extends PackageChange, Omit<PackageUpdate, "direct"> {
  facts: Fact[];
  /** What the `source` of each of `upgrade`'s entries refers to. */
  sources: NoteSource[];
  /** Each place that was searched for notes, with what it gave. */
  looked: string[];
  caveats: string[];
  /** The address of its repository, if that is known and on GitHub or GitLab. */
  repository: string | null;
}

/** In the order of `changes`. Direct dependencies are searched first, so that a rate limit hits them last. */
export async function reviewUpdate(
  changes: LockedChange[],
  options: ReviewOptions,
): Promise<PackageReview[]> {
  const limit = pLimit(AT_ONCE);
  const queue = [...changes].sort((a, b) => Number(a.direct === false) - Number(b.direct === false));
  const reviews = new Map(queue.map((change) => [change, limit(reviewPackage, change, options)]));
  return Promise.all(changes.flatMap((change) => reviews.get(change) ?? []));
}

/** A failure becomes a caveat of the package. It rejects only when `remote.signal` aborts. */
export async function reviewPackage(change: LockedChange, options: ReviewOptions): Promise<PackageReview> {
  const findings = await examine(change, options).catch((error: Error) => {
    options.remote?.signal?.throwIfAborted();
    return {
      caveats: [
        `It could not be reviewed: ${error instanceof ChangelensError ? error.reason : error.message}`,
      ],
    };
  });
  const nothing = { upgrade: null, facts: [], sources: [], looked: [], caveats: [], repository: null };
  const review: PackageReview = { ...publicChange(change), notes: "none", ...nothing, ...findings };
  options.onReviewed?.(review);
  return review;
}

async function examine(change: LockedChange, options: ReviewOptions): Promise<Partial<PackageReview>> {
  const { name, ecosystem, before, after } = change;
  const isDirect = change.direct !== false;
  if (after === null) return {};
  if (before === null) return { facts: factsOf({}, after.metadata ?? {}, [], isDirect) };

  const [old, now] = [
    await Edition.find(ecosystem, before, options),
    await Edition.find(ecosystem, after, options),
  ];
  const order = compareVersions(before.version, after.version);
  const [earlier, later] = order > 0 ? [now, old] : [old, now];
  if (!later.isInstalled && (isDirect || later.metadata.repository === undefined)) await later.ask();
  if (isDirect && !earlier.isInstalled && needsBefore(old.metadata, now.metadata)) await earlier.ask();
  const users = options.code?.users(change, mergeMetadata(now.metadata, old.metadata), options.fromLockfile);
  const facts = factsOf(old.metadata, now.metadata, users ?? [], isDirect);
  if (order === 0)
    return { facts, caveats: ["Its source changed but not its version, so no release notes apply."] };

  const wanted = { name, from: earlier.version, to: later.version };
  const isThorough = isDirect || Boolean(users?.[0]?.files.length);
  const supplied = options.supplied?.(change) ?? [];
  const found = await findNotes(wanted, later, { remote: options.remote, supplied, isThorough });
  const { notes, sources, looked, repository } = found;
  const upgrade = notes === "none" ? null : match(sources, wanted, users);
  return {
    notes,
    upgrade: upgrade && reconcile(upgrade, found, facts, order > 0),
    facts,
    sources,
    looked,
    caveats: caveatsOf(found),
    repository,
  };
}

/** Matches the notes under each name that the code has for the package. */
function match(sources: NoteSource[], wanted: Wanted, users: Users[] | undefined): Upgrade | null {
  if (!users) return readRange(sources, wanted, { dependency: wanted.name });
  const [first, ...others] = users.flatMap(
    ({ name, files }) => readRange(sources, wanted, { dependency: name, uses: files }) ?? [],
  );
  if (!first) return null;
  const keyOf = ({ source, span }: Upgrade["entries"][number]): string => `${source} ${span.start}`;
  const entries = new Map(first.entries.map((entry) => [keyOf(entry), entry]));
  for (const entry of others.flatMap((other) => other.entries.filter(affects))) {
    const { places = [], touches = [] } = entries.get(keyOf(entry)) ?? {};
    const fresh = entry.places.filter((a) => !places.some((b) => a.path === b.path && a.line === b.line));
    entries.set(keyOf(entry), {
      ...entry,
      places: [...places, ...fresh],
      touches: [...new Set([...touches, ...entry.touches])],
    });
  }
  const files = new Set(users.flatMap(({ files }) => files)).size;
  return {
    ...first,
    entries: [...entries.values()].sort((a, b) => Number(affects(b)) - Number(affects(a))),
    checked: { plainFiles: 0, uncheckedNotes: 0, ...first.checked, files },
  };
}

/** Drops what the search and the metadata know better than the notes alone. */
function reconcile(
  upgrade: Upgrade,
  { notes, missing }: Found,
  facts: Fact[],
  isDowngrade: boolean,
): Upgrade {
  const isSettled = notes === "found" || missing.length > 0;
  const diagnostics = upgrade.diagnostics.filter(
    ({ code }) => code !== "unreleased-notes" && !(isSettled && GAP_CODES.includes(code)),
  );
  if (!isDowngrade) {
    const requirements = upgrade.requirements.filter(({ name }) => !facts.some((fact) => fact.name === name));
    return { ...upgrade, diagnostics, requirements };
  }
  const message =
    "This is a downgrade, which undoes these changes. Code that needs what they added is not found.";
  return {
    ...upgrade,
    requirements: [],
    diagnostics: [{ code: "downgrade", message, span: null, source: null }, ...diagnostics],
  };
}

function caveatsOf({ notes, missing, looked, unread }: Found): string[] {
  const more = missing.length > MAX_NAMED ? ` and ${missing.length - MAX_NAMED} more` : "";
  const lack =
    missing.length > 0
      ? `No notes for ${missing.slice(0, MAX_NAMED).join(", ")}${more}.`
      : "Some notes may be missing.";
  return [
    ...(notes === "found"
      ? []
      : [`${notes === "none" ? "No notes were found." : lack} Looked in ${looked.join("; ")}.`]),
    ...unread.map((guide) => `Read its migration guide yourself: ${guide}.`),
  ];
}
