/** The event that started the job, and the commit that it changes. */

import { readFileSync } from "node:fs";

import { run } from "../project/run.js";
import { Failure, misuse, STATUS } from "../status.js";

/** The parts of GitHub's webhook payloads that matter here. */
export interface Event {
  pull_request?: { number: number; base: { sha: string }; head: { sha: string } };
  merge_group?: { base_sha: string };
  /** Of a push. All zeros for a new branch. */
  before?: string;
  repository?: { default_branch: string };
}

export function readEvent(): Event {
  const path = process.env.GITHUB_EVENT_PATH;
  if (!path) throw misuse("action runs only in GitHub Actions; elsewhere, run deps");
  return JSON.parse(readFileSync(path, "utf8")) as Event;
}

const git = async (...args: string[]): Promise<string> => (await run("git", args)).trim();

/** The commit to compare with. A shallow checkout lacks it, so it is fetched. */
export async function fetchBase({
  pull_request: pull,
  merge_group,
  before,
  repository,
}: Event): Promise<string> {
  if (pull === undefined) {
    const previous = merge_group?.base_sha ?? before ?? "";
    if (/[^0]/.test(previous)) return fetchCommit(previous);
    if (repository === undefined)
      throw misuse("this event names no commit to compare with; set the input base");
    return fetchHistory(`refs/heads/${repository.default_branch}`);
  }
  // Unlike git's other commands, this one shows the parents in a shallow checkout too.
  const header = (await git("cat-file", "commit", "HEAD")).split("\n\n")[0] ?? "";
  const [first, second] = header.match(/(?<=^parent )\w+/gm) ?? [];
  // GitHub's trial merge may be newer than the event's base.
  if (first !== undefined && second === pull.head.sha) return fetchCommit(first);
  // Comparing the base with itself would pass every update.
  const isOnBase =
    process.env.GITHUB_EVENT_NAME === "pull_request_target" &&
    (await git("rev-parse", "HEAD")) === process.env.GITHUB_SHA;
  if (isOnBase) throw misuse("the base branch is checked out, not the pull request; run on pull_request");
  return fetchHistory(pull.base.sha);
}

const isShallow = async (): Promise<boolean> =>
  (await git("rev-parse", "--is-shallow-repository")) === "true";

const has = (commit: string): Promise<boolean> =>
  git("cat-file", "-e", "--end-of-options", `${commit}^{commit}`).then(
    () => true,
    () => false,
  );

async function fetchCommit(id: string): Promise<string> {
  return (await has(id)) ? id : fetch(id, (await isShallow()) ? ["--depth=1"] : []);
}

/** With enough history to find where the checked-out branch left it. */
async function fetchHistory(ref: string): Promise<string> {
  if (await isShallow()) return fetch(ref, ["--unshallow"]);
  const known = ref.replace(/^refs\/heads\//, "refs/remotes/origin/");
  return (await has(known)) ? known : fetch(ref, []);
}

async function fetch(ref: string, options: string[]): Promise<string> {
  await git("fetch", "--no-tags", ...options, "--end-of-options", "origin", ref).catch((error: Error) => {
    throw new Failure(
      STATUS.input,
      `could not fetch ${ref} (${error.message}); check out with fetch-depth: 0`,
    );
  });
  return git("rev-parse", "FETCH_HEAD");
}
