import { filter, upgrade } from "../../api.js";
import { count, mebibytes } from "../../present/numbers.js";
import { narrowedTo } from "../../present/packages.js";
import { defineCommand } from "../command.js";
import { FILTER_OPTIONS, filterOf } from "../filters.js";
import { MAX_BYTES, readChangelogs, type Changelog } from "../input.js";
import { checkReviewOptions, review, REVIEW_FORMATS, REVIEW_OPTIONS } from "../review.js";
import { Failure, misuse, STATUS } from "../status.js";
import { readCode } from "../uses.js";

export const upgradeCommand = defineCommand({
  name: "upgrade",
  operands: "[FILE…]",
  about: "What changes between two versions, and what affects you",
  details:
    "With no FILE, or with -, it reads standard input. VERSION=FILE names the version of a file that has no release heading, such as a migration guide.",
  options: {
    from: { value: "VERSION", help: "The version you have: v1.29.3, or 1.29 for 1.29.0" },
    to: { value: "VERSION", help: "The version you want: 1.32 is the latest 1.32.x. Default: the latest" },
    uses: {
      value: "PATH",
      many: "rest",
      help: "Your code or manifests: files and directories, up to the next option",
    },
    dependency: { value: "NAME", help: "The package as your code imports it. Without it, --uses finds less" },
    package: { value: "NAME", help: "The package to follow, where the headings name several" },
    ...REVIEW_OPTIONS,
    ...FILTER_OPTIONS,
    repository: { value: "REPO", help: "owner/name or a URL, to give a bare #123 its address" },
  },
  formats: REVIEW_FORMATS,
  examples: [
    "changelens upgrade CHANGELOG-1.3*.md --from 1.30.4 --to 1.32 --uses manifests",
    "changelens upgrade CHANGELOG.md 3.0.0=UPGRADE.md --from 2.4 --dependency widget --uses src",
    "changelens upgrade CHANGELOG.md --from 2.4 --markdown --max-length 65000 --fail-on breaking",
  ],

  async run(request) {
    const { operands, options } = request;
    const { from, to, dependency } = options;
    checkReviewOptions(request, options.uses.length > 0);
    const changelogs = await readChangelogs(operands).catch((error: unknown) => {
      const isSwallowed = operands.length === 0 && options.uses.length > 1;
      throw isSwallowed ? misuse("no changelog was read; name it before --uses") : error;
    });
    checkTotalSize(changelogs);
    const uses =
      options.uses.length > 0
        ? await readCode(
            options.uses,
            changelogs.map(({ name }) => name),
          )
        : null;
    const sources = changelogs.map(({ text, version, repository }) => ({
      text,
      version,
      repository: options.repository ?? repository,
    }));
    const whole = upgrade(sources, { from, to, package: options.package, dependency, uses: uses?.files });

    const criteria = filterOf(options);
    const entries = criteria === null ? whole.entries : filter(whole.entries, criteria);
    // The long summaries would bury the notes that a filter asks for.
    const listed = criteria ? narrowedTo(entries, whole) : undefined;
    const name = dependency ?? options.package ?? "";
    const outcome = await review(request, {
      updates: [
        { name, from: whole.from, to: whole.to, notes: "found", upgrade: whole, listed, sources: changelogs },
      ],
      isSingle: true,
      uses,
      remarks: listed ? [`The filters leave ${count(entries.length, "change")}.`] : [],
      json: ([update]) => ({ ...update?.upgrade, entries }),
    });
    const isEmpty = whole.diagnostics.some(({ code, source }) => code === "no-notes" && source === null);
    if (!isEmpty || outcome.status !== STATUS.ok) return outcome;
    const names = changelogs.map((changelog) => changelog.name).join(", ");
    return { ...outcome, status: STATUS.input, remarks: [`${names}: no release notes found`] };
  },
});

const MAX_NAMED = 5;

function checkTotalSize(changelogs: Changelog[]): void {
  const sized = changelogs.map(({ name, text }) => ({ name, bytes: Buffer.byteLength(text) }));
  const total = sized.reduce((sum, { bytes }) => sum + bytes, 0);
  if (total <= MAX_BYTES) return;
  const largest = sized.sort((a, b) => b.bytes - a.bytes).slice(0, MAX_NAMED);
  const names = largest.map(({ name, bytes }) => `${name} (${mebibytes(bytes)})`).join(", ");
  const more = sized.length > MAX_NAMED ? ` and ${sized.length - MAX_NAMED} more` : "";
  throw new Failure(
    STATUS.input,
    `${names}${more} are ${mebibytes(total)} together, over the limit of 32 MiB`,
  );
}
