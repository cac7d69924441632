/** From an address as people copy it to one that a browser may read. */

import { isWebAddress } from "../format.js";

export interface Target {
  /** What the reader gave, with its scheme. */
  given: string;
  url: string;
  name: string;
  repository?: string;
  /** The answer is the JSON of GitHub's releases API. */
  releases?: true;
  /** What to try after a 404. */
  hint?: string;
}

const RAW = "https://raw.githubusercontent.com";
export const RELEASES_PER_PAGE = 100;

export function locate(typed: string): Target {
  const trimmed = typed.trim();
  const given = /^[\w-]+(\.[\w-]+)+\//.test(trimmed) ? `https://${trimmed}` : trimmed;
  if (!isWebAddress(given))
    throw new Error(
      "That is not a web address. Give one such as https://github.com/owner/name/blob/main/CHANGELOG.md.",
    );

  const { hostname, pathname, origin, username, password } = new URL(given);
  if (username || password)
    throw new Error("An address with a user name or password cannot be fetched. Open the file instead.");
  const parts = pathname.split("/").filter(Boolean);
  const file: Target = { given, url: given, name: parts.at(-1) ?? hostname };
  const [owner, project, page, ...rest] = parts;
  if (!owner || !project) return file;
  const repository = `${owner}/${project.replace(/\.git$/, "")}`;
  if (origin === RAW) return { ...file, repository };
  if (hostname.replace(/^www\./, "") !== "github.com") return file;

  if (page === "blob" || page === "raw")
    return { ...file, repository, url: `${RAW}/${repository}/${rest.join("/")}` };
  if (page === "releases") {
    const path =
      rest[0] === "tag"
        ? `/tags/${rest.slice(1).join("/")}`
        : rest[0] === "latest"
          ? "/latest"
          : `?per_page=${RELEASES_PER_PAGE}`;
    const url = `https://api.github.com/repos/${repository}/releases${path}`;
    return { given, url, repository, releases: true, name: `${repository} ${rest.at(-1) ?? "releases"}` };
  }
  if (page && page !== "tree")
    throw new Error("Give the GitHub address of a file, a repository or its releases.");
  return {
    given,
    repository,
    url: `${RAW}/${repository}/${rest.join("/") || "HEAD"}/CHANGELOG.md`,
    name: `${repository} CHANGELOG.md`,
    hint: "No CHANGELOG.md is there, or the repository is private. Give the address of the file itself, or of the releases page.",
  };
}
