/** What the code that fetches notes is given, and what it returns. */

export type Fetch = (
  url: string,
  init: { headers: Record<string, string>; signal: AbortSignal; credentials: "omit" },
) => Promise<Response>;

/** A way to the network. Only simple GET requests are made, so that a browser may make them too. */
export interface Remote {
  fetch: Fetch;
  /** Cancels every request, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** How many milliseconds a server may be silent. */
  timeout?: number | undefined;
  /** Is told how many bytes of the current reply have come. */
  onProgress?: ((bytes: number) => void) | undefined;
  /** Another GitHub API than the public one, or a `fetch` that holds a token for it. */
  github?: { api: string; hosts: string[]; fetch: Fetch } | undefined;
}

/** A changelog, a guide, or one release's notes. */
export interface NoteSource {
  /** For people: a path, or a repository and a file or tag. */
  name: string;
  text: string;
  /** The version or tag that all of the text is about. */
  version?: string | undefined;
  /** The repository's address, which gives `#123` its link. */
  repository?: string | undefined;
  /** Where a person can read it. */
  url?: string | undefined;
  /** The day on which a release was published. */
  date?: string | undefined;
  /** Its maintainers marked the release so, whatever its tag looks like. */
  prerelease?: boolean | undefined;
}

/** Files that can be read: a project, an installed package or a repository. Paths are relative, with `/`. */
export interface Folder {
  /** Undefined where there is no such file. */
  read(path: string): Promise<string | undefined>;
  /** The names of the files and folders in a folder; none where there is no such folder. */
  list(path: string): Promise<string[]>;
}

export interface RepositoryName {
  service: "github" | "gitlab";
  host: string;
  /** `owner/name`; GitLab may have groups in between. */
  path: string;
}

export interface ReleasePage {
  releases: NoteSource[];
  hasMore: boolean;
}

export interface Repository {
  name: string;
  url: string;
  /** At a branch or tag, or else on the default branch. */
  files(ref?: string): Folder;
  fileUrl(path: string, ref?: string): string;
  /** Newest first, and without drafts. */
  releases(): AsyncIterable<ReleasePage>;
  /** The release with this tag, or else the latest. */
  release(tag?: string): Promise<NoteSource>;
}
