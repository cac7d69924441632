import { relative, sep } from "node:path";

import { ChangelensError } from "../../api.js";
import { Code } from "../../deps/code.js";
import { compare, type Comparison } from "../../deps/compare.js";
import { formatByName } from "../../deps/lockfiles/index.js";
import { reviewUpdate, type PackageReview, type ReviewOptions } from "../../deps/review.js";
import type { SkipReason } from "../../files/own-code.js";
import { folderOf } from "../../files/paths.js";
import { lacksNotes, worstFirst } from "../../present/packages.js";
import { defineCommand } from "../command.js";
import { openNetwork } from "../network/index.js";
import { showProgress } from "../progress.js";
import { projectOnDisk } from "../project/disk.js";
import { changedPairs, namedPair, packageLocator, type Pair, type Pairs } from "../project/lockfiles.js";
import { packageManagers } from "../project/managers.js";
import { loadSupplies, readSupply } from "../project/supplied.js";
import { checkReviewOptions, review, REVIEW_FORMATS, REVIEW_OPTIONS } from "../review.js";
import { Failure, misuse, STATUS } from "../status.js";
import type { Update } from "../update.js";
import { readCode, readUses } from "../uses.js";

type Reviewed = PackageReview & Pick<Update, "location">;

/** Nobody takes these for code, and to call a lockfile skipped would read as if it had not been compared. */
const NEVER_CODE: readonly SkipReason[] = ["lockfile", "changelog", "output"];

const NOT_INSTALLED =
  "None of the updated packages is installed. Install the update first: installed packages hold their notes, or say where they are.";
const NOTHING_READ = "--allow-missing let this pass, although no notes at all were read.";
const SUPPLY_NOTES = "If you know where missing notes are, give --notes NAME=FILE|URL.";

export const depsCommand = defineCommand({
  name: "deps",
  operands: "[[OLD] NEW]",
  about: "What a dependency update changes, and what affects you",
  details:
    "It compares the lockfiles of the working tree with HEAD or --base, or the lockfile NEW with OLD. It finds each package's notes in its installed copy or its repository, and matches them to your code. Set GITHUB_TOKEN to lift GitHub's limit of 60 requests an hour.",
  options: {
    base: { value: "REF", help: "The branch or commit to compare with. Default: HEAD" },
    uses: {
      value: "PATH",
      many: "rest",
      help: "Your code: files and directories, up to the next option. Default: .",
    },
    notes: { value: "NAME=FILE|URL", many: "repeat", help: "A package's notes, where they cannot be found" },
    offline: { help: "Make no request: read only installed copies and the cache" },
    ...REVIEW_OPTIONS,
    "allow-missing": { help: "Let --fail-on pass although a package lacks notes" },
  },
  formats: REVIEW_FORMATS,
  examples: [
    "changelens deps",
    "changelens deps --base origin/main --fail-on affected",
    "changelens deps old.lock new.lock --uses src --notes widget=docs/widget.md",
  ],

  async run(request) {
    const { operands, options } = request;
    const { offline, base } = options;
    const failOn = checkReviewOptions(request, true);
    const supplies = options.notes.map(readSupply);
    const network = openNetwork({ offline });
    const { pairs, unread } = await findPairs(operands, base);
    const updates = pairs.map((pair) => ({ ...pair, ...comparePair(pair) }));
    const changes = updates.flatMap((update) => update.changes);
    const given = await loadSupplies(supplies, changes, network.forUser);
    const uses =
      options.uses.length > 0
        ? await readCode(options.uses)
        : await readUses(changes.length > 0 ? ["."] : []);
    const lockfiles = pairs.flatMap(({ before, after }) => [before.path, after.path]);
    const code = new Code(uses.files.filter(({ path }) => !lockfiles.includes(path)));

    const reviews: Reviewed[] = [];
    let done = 0;
    const onReviewed = ({ name }: PackageReview) =>
      showProgress(`Reviewed ${++done} of ${changes.length} packages: ${name}`);
    const shared = { code, remote: network.forPackages, supplied: given.supplied, onReviewed };
    for (const { after, changes: own } of updates) {
      const found = await reviewUpdate(own, {
        ...shared,
        ...surroundings(after.path, operands.length > 1, offline),
      });
      const locate = packageLocator(after);
      reviews.push(...found.map((each) => ({ ...each, location: locate(each) })));
    }
    showProgress();

    const gaps = [
      ...unread.map((path) => `${path} changed too, but lockfiles of its sort are not read.`),
      ...updates.flatMap(({ after, unpinned }) =>
        unpinned.length > 0
          ? `${after.path} pins no version of ${unpinned.join(", ")}, so those were not reviewed.`
          : [],
      ),
      ...given.caveats,
    ];
    const isLimited =
      !process.env.GITHUB_TOKEN &&
      reviews.some(({ looked }) => /rate limit of api\.github/.test(looked.join()));
    const remarks = [
      ...(pairs.length > 0
        ? []
        : [`No lockfile differs from ${base ?? "HEAD. For an update that is committed, give --base"}.`]),
      ...(isLimited ? ["Set GITHUB_TOKEN to raise GitHub's rate limit."] : []),
      ...(reviews.some(lacksNotes) ? [SUPPLY_NOTES] : []),
      ...given.remarks,
    ];
    const advice = needsInstalling(reviews) ? [NOT_INSTALLED] : [];
    const outcome = await review(request, {
      updates: worstFirst(reviews),
      uses: { ...uses, skipped: uses.skipped.filter(([, reason]) => !NEVER_CODE.includes(reason)) },
      remarks,
      advice,
      caveats: gaps,
      allowsMissing: options["allow-missing"],
      json: (located) => ({
        packages: (located as Reviewed[]).map(packageJson),
        warnings: [...advice, ...gaps],
      }),
    });
    if (failOn.length === 0 || advice.length === 0) return outcome;
    // It still passes, since some packages are never found installed: Yarn keeps archives, and CI may omit some.
    const isBlind =
      options["allow-missing"] && outcome.status === STATUS.ok && !reviews.some(({ upgrade }) => upgrade);
    return { ...outcome, remarks: [...outcome.remarks, ...(isBlind ? [NOTHING_READ] : []), ...advice] };
  },
});

function needsInstalling(reviews: readonly PackageReview[]): boolean {
  const searched = reviews.filter(({ isInstalled }) => isInstalled !== undefined);
  return searched.some(lacksNotes) && !searched.some(({ isInstalled }) => isInstalled);
}

function findPairs([first, second, ...more]: string[], base: string | undefined): Promise<Pairs> {
  if (more.length > 0) throw misuse("deps takes two lockfiles at most; name your code after --uses");
  if (first === undefined || second === undefined) return changedPairs(base ?? "HEAD", first);
  if (base !== undefined) throw misuse("give either --base or two lockfiles");
  return namedPair(first, second);
}

function comparePair({ before, after }: Pair): Comparison {
  try {
    return compare(before, after);
  } catch (error) {
    throw error instanceof ChangelensError ? new Failure(STATUS.input, error.reason) : error;
  }
}

/** A lockfile's own folder is its project, unless it may be a copy or is a requirements.txt. */
function surroundings(path: string, isNamed: boolean, isOffline: boolean): ReviewOptions {
  const folder = folderOf(path);
  if (isNamed || formatByName(path)?.title === "requirements.txt")
    return { project: projectOnDisk([...new Set([folder, ""])]), ask: packageManagers("", isOffline) };
  return {
    project: projectOnDisk([folder]),
    ask: packageManagers(folder, isOffline),
    fromLockfile: (file) => relative(folder, file).replaceAll(sep, "/"),
  };
}

function packageJson({ sources, location, ...review }: Reviewed) {
  return {
    ...review,
    isInstalled: undefined,
    lockfile: location?.path,
    sources: sources.map(({ name, url = null }) => ({ name, url })),
  };
}
