/** Which files are changelogs, by name. */

const DOCUMENT = /\.(?:md|markdown|mdown|mkd|mdx|rst|txt|text|adoc|asciidoc|org|rdoc|textile|pod)$/;
/** Names that mean a changelog whatever stands around them: `CHANGELOG-v2`, `api-changelog`. */
const SURE = /(?:^|[-_. ])(?:change[-_ ]?logs?|release[-_ ]?notes|relnotes|what'?s[-_ ]?new)(?:$|[-_. \d])/;
/** Names that mean one only alone, or with a version, a language or a word for old. */
const PLAIN =
  /^(?:changes|history|news|releases?)(?:[-_. ]?(?:v?\d[\d.x]*|old|archived?|legacy)|[-_.][a-z]{2}(?:[-_][a-z]{2,4})?)*$/;
/** `docs/changelog/1.2.0.md`, `releases/v2.md`. */
const VERSIONED = /(?:^|[-_])v?\d+(?:[._-]\d+)|^v\d+$|^(?:index|unreleased)$/;
/** With no extension, `release` in one of these is a program. */
const PROGRAMS = /^\.?(?:bin|scripts?|hack|tools?|ci)$/;

export function isChangelogPath(segments: string[]): boolean {
  const [file = "", folder = ""] = segments.map((segment) => segment.toLowerCase()).reverse();
  const stem = file.replace(DOCUMENT, "");
  const isSource = /\.[a-z][a-z\d]*$/.test(file) && !/\.(?:x|old)$/.test(file);
  if (stem === file && (isSource || PROGRAMS.test(folder))) return false;
  const isNamed = (name: string) => SURE.test(name) || PLAIN.test(name);
  return isNamed(stem) || (isNamed(folder) && VERSIONED.test(stem));
}
