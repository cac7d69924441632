import { compareVersions, parse, type ParseOptions } from "changelens";

import type { Analysis, Notes, Services } from "../messages.js";

/** How to parse `notes`, and whose they are. A tag such as `@acme/ui@2.0.0` reads as a heading would. */
export function identify(notes: Notes): { options: ParseOptions; package: string | null } {
  const tagged = notes.tag ? parse(`# ${notes.tag}`).releases[0] : undefined;
  return {
    options: { version: tagged?.version ?? undefined, repository: notes.repository },
    package: notes.package ?? tagged?.package ?? null,
  };
}

export function analyse(notes: Notes): Analysis {
  const { options, package: owner } = identify(notes);
  const { releases, diagnostics } = parse(notes.text, options);
  return {
    releases: releases.map(({ version, otherVersions, package: named, span, heading, entries }) => ({
      version,
      otherVersions,
      package: owner ?? named,
      span,
      heading,
      entries,
    })),
    warnings: diagnostics.filter(({ code }) => HIDES_NOTES.includes(code)).map(({ message }) => message),
  };
}

/** The diagnostics that bear on what is highlighted; an odd date, say, does not. */
const HIDES_NOTES = ["unclosed-fence", "unclosed-html", "binary-text"];

export const compare: Services["compare"] = ({ versions, base }) =>
  versions.map((version) => compareVersions(version, base));
