import { filter, upgrade } from "../../api.js";
import { count } from "../../present/numbers.js";
import { narrowedTo } from "../../present/packages.js";
import { defineCommand } from "../command.js";
import { FILTER_OPTIONS, filterOf } from "../filters.js";
import { checkReviewOptions, review, REVIEW_FORMATS, REVIEW_OPTIONS } from "../review.js";
import { readSources } from "../sources.js";
import { misuse, STATUS } from "../status.js";
import { readCode } from "../uses.js";

export const upgradeCommand = defineCommand({
  name: "upgrade",
  operands: "[SOURCE…]",
  about: "What changes between two versions, and what affects you",
  details:
    "A SOURCE is a file, a URL, or owner/name for a repository on GitHub. With none, or with -, it reads standard input. VERSION=FILE names the version of a file that has no release heading, such as a migration guide.",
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
    offline: { help: "Make no request: read an address only from the cache" },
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
    const failOn = checkReviewOptions(request, options.uses.length > 0);
    const range = { from, to, package: options.package };
    const { changelogs, caveats } = await readSources(operands, range, options.offline).catch(
      (error: unknown) => {
        const isSwallowed = operands.length === 0 && options.uses.length > 1;
        throw isSwallowed ? misuse("no changelog was read; name it before --uses") : error;
      },
    );
    const names = changelogs.map(({ name }) => name);
    const uses = options.uses.length > 0 ? await readCode(options.uses, names) : null;
    const remarks: string[] = [];
    // A command that failed upstream must not pass for code that nothing affects.
    if (uses?.files.every(({ text }) => text.trim() === "")) {
      const isGated = failOn.includes("affected") || failOn.includes("touches");
      (isGated ? caveats : remarks).push("The files of --uses are empty, so nothing could match.");
    }
    const sources = changelogs.map(({ text, version, repository }) => ({
      text,
      version,
      repository: options.repository ?? repository,
    }));
    const whole = upgrade(sources, { ...range, dependency, uses: uses?.files });
    for (const message of caveats)
      whole.diagnostics.push({ code: "not-reviewed", message, span: null, source: null });

    const criteria = filterOf(options);
    const entries = criteria === null ? whole.entries : filter(whole.entries, criteria);
    // The long summaries would bury the notes that a filter asks for.
    const listed = criteria ? narrowedTo(entries, whole) : undefined;
    if (listed) remarks.push(`The filters leave ${count(entries.length, "change")}.`);
    const name = dependency ?? options.package ?? "";
    const outcome = await review(request, {
      updates: [
        { name, from: whole.from, to: whole.to, notes: "found", upgrade: whole, listed, sources: changelogs },
      ],
      isSingle: true,
      uses,
      remarks,
      json: ([update]) => ({ ...update?.upgrade, entries }),
    });
    const isEmpty =
      whole.entries.length === 0 &&
      whole.to === null &&
      whole.diagnostics.some(({ code }) => code === "no-notes");
    if (!isEmpty || outcome.status !== STATUS.ok) return outcome;
    return { ...outcome, status: STATUS.input, remarks: [`${names.join(", ")}: no release notes found`] };
  },
});
