/** From changed packages to what each means for the user. It runs in a browser too. */

import { ChangelensError, compareVersions, type UpgradeDiagnostic } from "changelens";
import pLimit from "p-limit";

import { doubtsOneProject } from "../present/diagnostics.js";
import { firstFew } from "../present/numbers.js";
import type { Fact, PackageUpdate } from "../present/packages.js";
import type { NoteSource, Remote } from "../remote/types.js";
import type { Code } from "./code.js";
import { publicChange, type LockedChange } from "./compare.js";
import { Edition, type Surroundings } from "./edition.js";
import { factsOf, needsBefore } from "./facts/index.js";
import { floorsOf, isMet } from "./facts/runtimes.js";
import { match } from "./match.js";
import { mergeMetadata } from "./metadata.js";
import { GAP_CODES } from "./notes/coverage.js";
import { findNotes, type Found } from "./notes/find.js";
import type { PackageChange } from "./types.js";

const AT_ONCE = 6;
/** Warnings that are no news where a lockfile gives both versions. */
const UNASKED_CODES = ["unreleased-notes", "later-backports"];

const RELEASE = /^v?\d+($|[.!])/;

const NO_RELEASES = "These are commits, branches or ranges, not two releases, so no release notes apply.";
const UNKNOWN_MODULE =
  "No file imports it by this name. If its module has another, install the package and run again.";
const DOWNGRADE: UpgradeDiagnostic = {
  code: "downgrade",
  message: "This is a downgrade, which undoes these changes. Code that needs what they added is not found.",
  span: null,
  source: null,
};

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
  /** Whether the new version is installed. Absent where no notes were looked for. */
  isInstalled?: boolean;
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
    const cause = error instanceof ChangelensError ? error.reason : error.message;
    return { caveats: [`It could not be reviewed: ${cause}`] };
  });
  const nothing = { upgrade: null, facts: [], sources: [], looked: [], caveats: [], repository: null };
  const review: PackageReview = { ...publicChange(change), notes: "none", ...nothing, ...findings };
  // What other packages ask of each other is their affair, but a runtime is shared.
  if (change.direct === false)
    review.facts = review.facts.filter(({ type, places }) => type === "runtime" || places.length > 0);
  options.onReviewed?.(review);
  return review;
}

async function examine(change: LockedChange, options: ReviewOptions): Promise<Partial<PackageReview>> {
  const { name, ecosystem, before, after } = change;
  if (after === null) return {};
  const floors = await floorsOf(options.project, ecosystem);
  if (before === null) return { facts: factsOf({}, after.metadata ?? {}, floors, []) };

  const old = await Edition.find(ecosystem, before, options);
  const now = await Edition.find(ecosystem, after, options);
  const order = compareVersions(before.version, after.version);
  const [earlier, later] = order > 0 ? [now, old] : [old, now];
  const isDirect = change.direct !== false;
  if (!later.isInstalled && (isDirect || later.metadata.repository === undefined)) await later.ask();
  if (!earlier.isInstalled && isDirect && needsBefore(old.metadata, now.metadata, floors))
    await earlier.ask();
  const users = options.code?.users(change, mergeMetadata(now.metadata, old.metadata), options.fromLockfile);
  const facts = factsOf(old.metadata, now.metadata, floors, users ?? []);
  if (order === 0 || ![before, after].every(({ version }) => RELEASE.test(version)))
    return { facts, caveats: [NO_RELEASES] };

  const wanted = { name, from: earlier.version, to: later.version };
  const isUsed = Boolean(users?.[0]?.files.length);
  const supplied = options.supplied?.(change) ?? [];
  const found = await findNotes(wanted, later, {
    remote: options.remote,
    supplied,
    isThorough: isDirect || isUsed,
  });
  const { notes, sources, looked, repository } = found;
  const matched = notes === "none" ? null : match(sources, wanted, users);
  const upgrade = matched && {
    ...matched,
    diagnostics: [
      ...(order > 0 ? [DOWNGRADE] : []),
      ...matched.diagnostics.filter((each) => stillHolds(each, found) && !doubtsOneProject(each)),
    ],
    // The metadata has the last word on what is required.
    requirements: matched.requirements.filter(
      (each) => order < 0 && !isMet(each, floors) && !facts.some((fact) => fact.name === each.name),
    ),
  };
  const hasUnknownName = ecosystem === "pypi" && isDirect && !isUsed && matched?.checked && !later.installed;
  const caveats = [...caveatsOf(found), ...(hasUnknownName ? [UNKNOWN_MODULE] : [])];
  return { notes, upgrade, facts, sources, looked, caveats, repository, isInstalled: now.isInstalled };
}

/** The search knows more of the gaps in a range than the notes alone show. */
function stillHolds({ code }: UpgradeDiagnostic, { notes, missing }: Found): boolean {
  if (GAP_CODES.includes(code)) return notes !== "found" && missing.length === 0;
  return !UNASKED_CODES.includes(code);
}

function caveatsOf({ notes, missing, looked, caveats }: Found): string[] {
  if (notes === "found") return caveats;
  const lack = missing.length > 0 ? `No notes for ${firstFew(missing)}.` : "Some notes may be missing.";
  return [`${notes === "none" ? "No notes were found." : lack} Looked in ${looked.join("; ")}.`, ...caveats];
}
