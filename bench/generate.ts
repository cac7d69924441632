/** Made-up changelogs with the structure of real ones, the same on every run. */

const NOUNS =
  "scheduler,volume manager,node controller,proxy,admission plugin,watch cache,client,audit log".split(",");
const FIELDS = "timeout,retry,lease,quota,topology,sidecar,token,snapshot,eviction,affinity".split(",");
const CASES = [
  "a node restarted while its volumes were still attached",
  "the request was retried after a connection reset",
  "two controllers updated the same object at once",
  "the configuration file named a directory that did not exist",
  "more than one address family was in use",
];
const SIGS = ["Node", "API Machinery", "Storage and Testing", "Apps, Auth and Network", "Scheduling"];
const REPOSITORY = "https://github.com/example/project";

let state = 1;
const below = (limit: number): number => (state = (state * 48271) % 0x7fffffff) % limit;
const pick = <T>(values: T[]): T => values[below(values.length)] as T;
const several = (count: number, make: () => string): string => Array.from({ length: count }, make).join("");
const hex = (length: number): string => several(length, () => below(16).toString(16));
const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const flag = (): string => `\`--${pick(FIELDS)}-${pick(FIELDS)}\``;
const gate = (): string => `\`${several(3, () => capitalised(pick(FIELDS)))}\``;

const SENTENCES = [
  () => `Fixed a bug where the ${pick(NOUNS)} lost its ${pick(FIELDS)} when ${pick(CASES)}.`,
  () => `Added the ${flag()} flag to the ${pick(NOUNS)}, which applies when ${pick(CASES)}.`,
  () => `The ${gate()} feature gate has graduated to beta and is enabled by default.`,
  () => `The ${flag()} flag is deprecated and will be removed in a future release. Use ${flag()} instead.`,
  () => `Removed the \`${pick(FIELDS)}_${pick(FIELDS)}_total\` metric from the ${pick(NOUNS)}.`,
  () => `The ${pick(NOUNS)} now reports a clearer error if ${pick(CASES)}.`,
  () => `Reduced the memory that the ${pick(NOUNS)} uses for each ${pick(FIELDS)}.`,
];

function kubernetesNote(): string {
  const [pull, user] = [100000 + below(30000), `user-${hex(3)}`];
  const text = `${pick(SENTENCES)()}${several(below(2), () => `\n  ${pick(SENTENCES)()}`)}`;
  return `- ${text} ([#${pull}](${REPOSITORY}/pull/${pull}), [@${user}](https://github.com/${user})) [SIG ${pick(SIGS)}]\n`;
}

function kubernetesNotes(): string {
  const sections = ["API Change", "Feature", "Bug or Regression", "Other (Cleanup or Flake)"];
  const module = (): string =>
    `- example.com/${pick(FIELDS)}/${hex(4)}: v1.${below(9)}.0 → v1.${9 + below(9)}.0\n`;
  return [
    "## Changes by Kind\n",
    ...sections.map((section) => `### ${section}\n\n${several(4 + below(14), kubernetesNote)}`),
    `## Dependencies\n\n### Changed\n${several(below(40), module)}\n`,
  ].join("\n");
}

function kubernetesRelease(index: number, minor = 40): string {
  const version = `v1.${minor}.${99 - index}`;
  const download = (): string => {
    const file = `project-${pick(FIELDS)}-${hex(4)}.tar.gz`;
    return `[${file}](https://example.com/${version}/${file}) | ${hex(128)}\n`;
  };
  return [
    `# ${version}\n\n## Downloads for ${version}\n\n### Binaries\n`,
    `filename | sha512 hash\n-------- | -----------\n${several(25, download)}`,
    `## Changelog since v1.${minor}.${98 - index}\n`,
    kubernetesNotes(),
  ].join("\n");
}

function conventionalRelease(index: number): string {
  const commit = (): string => {
    const [hash, issue] = [hex(40), 1 + below(3000)];
    const subject = `${pick(["handle", "allow", "keep", "skip"])} the ${pick(FIELDS)} in the ${pick(NOUNS)}`;
    return `* **${pick(FIELDS)}:** ${subject} ([#${issue}](${REPOSITORY}/issues/${issue})) ([${hash.slice(0, 7)}](${REPOSITORY}/commit/${hash}))\n`;
  };
  return [
    `## [3.${500 - index}.0](${REPOSITORY}/compare/v3.${499 - index}.0...v3.${500 - index}.0) (2024-01-15)\n`,
    ...["Features", "Bug Fixes"].map((section) => `\n### ${section}\n\n${several(1 + below(4), commit)}`),
    "",
  ].join("\n");
}

function upTo(size: number, part: (index: number) => string): string {
  let text = "";
  for (let index = 0; text.length < size; index++) text += part(index);
  // Decoded from bytes, the string is flat, as one read from a file is.
  return Buffer.from(text).toString();
}

/** The changelog of one minor version, as large as Kubernetes' own. */
export const kubernetesSeries = (minor: number): string =>
  upTo(500_000, (index) => kubernetesRelease(index, minor));

export function generatedInputs(): { name: string; text: string }[] {
  return [
    { name: "generated Kubernetes changelog", text: upTo(500_000, kubernetesRelease) },
    { name: "generated Kubernetes notes", text: upTo(90_000, kubernetesNotes) },
    { name: "generated conventional changelog", text: upTo(130_000, conventionalRelease) },
  ];
}
