import { classify, parse, type Changelog, type Entry, type Kind } from "changelens";

const changelog: Changelog = parse("## 1.0.0", { version: undefined });
export const entries: Entry[] = changelog.releases.flatMap((release) => release.entries);
export const kind: Kind = classify("Fixed a crash").kind;

// @ts-expect-error The text is a string.
parse(1);
// @ts-expect-error There is no such option.
parse("", { versoin: "1.0.0" });
// @ts-expect-error A release may have no version.
export const versions: string[] = changelog.releases.map((release) => release.version);
