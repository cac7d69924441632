import { filter, parse, type Filter, type Release } from "../../api.js";
import { mayHideNotes } from "../../present/diagnostics.js";
import { releasesMarkdown } from "../../present/markdown.js";
import { defineCommand } from "../command.js";
import { FILTER_OPTIONS, filterOf } from "../filters.js";
import { json } from "../formats/json.js";
import { printable } from "../formats/printable.js";
import { releasesText } from "../formats/text-releases.js";
import { conditionsOf, gate, readConditions } from "../gate.js";
import { readChangelogs } from "../input.js";
import { locator } from "../locate.js";

export const parseCommand = defineCommand({
  name: "parse",
  operands: "[FILE…]",
  about: "Every release and its entries",
  details:
    "With no FILE, or with -, it reads standard input. VERSION=FILE names the version of a file that has no release heading.",
  options: {
    ...FILTER_OPTIONS,
    "fail-on": { value: "WHAT", many: "commas", help: "Exit with 1 if a listed note is: breaking, security" },
    repository: { value: "REPO", help: "owner/name or a URL, to give a bare #123 its address" },
  },
  formats: ["text", "json", "markdown"],
  examples: ["changelens parse CHANGELOG.md --kind removal,deprecation --json"],

  async run({ operands, format, options }) {
    const failOn = readConditions(options["fail-on"]);
    const criteria = filterOf(options);
    const results = (await readChangelogs(operands)).map(({ name, text, version }) => {
      const changelog = parse(text, { version, repository: options.repository });
      const releases = criteria === null ? changelog.releases : matching(changelog.releases, criteria);
      return {
        changelog: { ...changelog, releases },
        warnings: changelog.diagnostics.map(locator(name, text)),
      };
    });
    const releases = results.flatMap(({ changelog }) => changelog.releases);
    const warnings = results.flatMap((result) => result.warnings);
    const { status, remarks } = gate(
      releases.flatMap(({ entries }) => entries.map((entry) => ({ conditions: conditionsOf(entry) }))),
      warnings.filter(mayHideNotes).map(({ message }) => message),
      failOn,
    );
    function* output(): Iterable<string> {
      if (format === "json") for (const { changelog } of results) yield* json(changelog);
      else if (format === "text") yield* releasesText(releases);
      else
        for (const [index, release] of releases.entries())
          yield printable((index > 0 ? "\n" : "") + releasesMarkdown([release]));
    }
    const nothing = releases.length === 0 && criteria !== null ? ["No note matches the filters."] : [];
    return {
      output: output(),
      status,
      remarks: [...warnings.map(({ message }) => message), ...nothing, ...remarks],
    };
  },
});

function matching(releases: Release[], criteria: Filter): Release[] {
  return releases.flatMap((release) => {
    // A search finds a note by its version too.
    const versions = [release.version ?? [], release.otherVersions].flat();
    const candidates = release.entries.map((entry) => ({ ...entry, versions, entry }));
    const entries = filter(candidates, criteria).map(({ entry }) => entry);
    return entries.length > 0 ? { ...release, entries } : [];
  });
}
