/** From an address, as people copy it or a package gives it, to what it names. */

import { RemoteError } from "./request.js";
import type { Remote, RepositoryName } from "./types.js";

export type Target =
  | { type: "file"; url: string }
  | { type: "releases"; repository: RepositoryName }
  /** With no tag, the latest. */
  | { type: "release"; repository: RepositoryName; tag: string | undefined }
  /** A file or a folder. With no `ref`, on the default branch. */
  | { type: "blob" | "tree"; repository: RepositoryName; ref: string | undefined; path: string }
  /** Issues, a wiki and the like. */
  | { type: "page"; repository: RepositoryName };

const NAME = /^(?!\.+$)[\w.-]+$/;

/** `owner/name`, which is no host and no file. */
export const isRepositoryName = (text: string): boolean =>
  /^[a-z\d][\w-]*\/(?!\.+$)[\w.-]+$/i.test(text) && !/\.(md|markdown|rst|txt|adoc|html?)$/i.test(text);

/** @throws A `RemoteError` for what is no web address. */
export function locate(typed: string, remote?: Pick<Remote, "github">): Target {
  const url = webAddress(typed.trim());
  const host = url.host.replace(/^www\./, "");
  const parts = url.pathname.split("/").filter(Boolean).map(unescaped);
  const file = { type: "file", url: url.href.replace(/#.*/, "") } as const;
  const named = (service: RepositoryName["service"], path: string[], at = host): RepositoryName | null =>
    path.length > 1 && path.every((part) => NAME.test(part))
      ? { service, host: at, path: path.join("/").replace(/\.git$/, "") }
      : null;

  if (host === "raw.githubusercontent.com") {
    const repository = named("github", parts.slice(0, 2), "github.com");
    // An address with a token in its query reads a private file, and only as it stands.
    return repository && url.search === "" ? within(repository, ["blob", ...parts.slice(2)], file) : file;
  }
  if (host === "github.com" || remote?.github?.hosts.includes(host)) {
    const repository = named("github", parts.slice(0, 2));
    return repository ? within(repository, parts.slice(2), file) : file;
  }
  if (/^gitlab\./.test(host) || parts.includes("-")) {
    const end = parts.findIndex((part, at) => at > 1 && /^(-|blob|tree|raw)$/.test(part));
    const repository = named("gitlab", end < 0 ? parts : parts.slice(0, end));
    const rest = end < 0 ? [] : parts.slice(end + Number(parts[end] === "-"));
    if (repository && url.protocol === "https:" && parts[0] !== "api") return within(repository, rest, file);
  }
  return file;
}

function webAddress(text: string): URL {
  const hasHost = /^[\w-]+(\.[\w-]+)+(:\d+)?\//.test(text);
  const whole = isRepositoryName(text) ? `https://github.com/${text}` : hasHost ? `https://${text}` : text;
  const url = URL.canParse(whole) ? new URL(whole) : null;
  if (url === null || !/^https?:$/.test(url.protocol))
    throw new RemoteError(
      "address",
      "That is not a web address. Give that of a changelog, or owner/repository.",
    );
  if (url.username || url.password)
    throw new RemoteError("address", "An address with a user name or password cannot be fetched.");
  return url;
}

function unescaped(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function within(repository: RepositoryName, [page, ...rest]: string[], file: Target): Target {
  if (page === undefined) return { type: "tree", repository, ref: undefined, path: "" };
  if (rest.some((part) => part.split("/").includes(".."))) return { type: "page", repository };
  if (/^(blob|raw|blame|tree)$/.test(page)) {
    const [ref, ...path] = rest[0] === "refs" ? rest.slice(2) : rest;
    return { type: page === "tree" ? "tree" : "blob", repository, ref, path: path.join("/") };
  }
  if (page === "tags" || (page === "releases" && rest.length === 0)) return { type: "releases", repository };
  if (page !== "releases") return { type: "page", repository };
  // An attached file is notes only if it is text. Any other stands for its release.
  if (rest.includes("download") && /\.(md|markdown|rst|txt)$/i.test(rest.at(-1) ?? "")) return file;
  if (rest[0] === "latest" || rest[0] === "permalink") return { type: "release", repository, tag: undefined };
  const tag = rest[0] === "tag" ? rest.slice(1) : rest[0] === "download" ? rest.slice(1, -1) : rest;
  return tag.length > 0
    ? { type: "release", repository, tag: tag.join("/") }
    : { type: "releases", repository };
}

/** The repository in a package's metadata, in any of git's and npm's spellings; null if it is on no known service. */
export function locateRepository(
  address: string,
  remote?: Pick<Remote, "github">,
): { repository: RepositoryName; directory: string } | null {
  const web = address
    .trim()
    .replace(/^(github|gitlab):/, "https://$1.com/")
    .replace(/^[\w.-]+@([\w.-]+):/, "https://$1/")
    .replace(/^(?:git\+)?(?:ssh|git):\/\/(?:[^@/]*@)?([^/:]+)(?::\d+\/|[:/])/, "https://$1/")
    .replace(/^(?:git\+)?https?:\/\/(?:[^@/]*@)?/, "https://")
    .replace(/#.*/, "");
  try {
    const target = locate(web, remote);
    if (target.type === "file") return null;
    return { repository: target.repository, directory: target.type === "tree" ? target.path : "" };
  } catch {
    return null;
  }
}

/** A path as part of an address. */
export const escapePath = (path: string): string => path.split("/").map(encodeURIComponent).join("/");
