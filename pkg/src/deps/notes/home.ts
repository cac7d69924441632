/** The places on the network that a package names. */

import { resolvePath } from "../../files/paths.js";
import { locate, locateRepository } from "../../remote/address.js";
import { isDocument } from "../../remote/changelog-files.js";
import { RemoteError } from "../../remote/request.js";
import { fetchSources, openRepository } from "../../remote/sources.js";
import type { NoteSource, Remote, Repository } from "../../remote/types.js";
import type { Metadata } from "../metadata.js";

/** The most links that are followed, and guides that are read, for one package. */
export const MAX_FOLLOWED = 6;

export const NO_NETWORK: Remote = {
  fetch: () => Promise.reject(new RemoteError("unreachable", "Not fetched.")),
};

export interface Home {
  repository: Repository;
  /** The package's folder there; empty for the top, or where it is not known. */
  directory: string;
}

export function homeOf({ repository = "", directory = "" }: Metadata, remote: Remote): Home | undefined {
  const found = locateRepository(repository, remote);
  if (!found) return undefined;
  return {
    repository: openRepository(found.repository, remote),
    directory: resolvePath("", directory) || found.directory,
  };
}

/** The text file at an address that a package gave. */
export async function readLink(link: string, remote: Remote): Promise<NoteSource> {
  const { type } = locate(link, remote);
  const isText = type === "blob" || (type === "file" && isDocument(link.replace(/[?#].*/, "")));
  if (!isText) throw new RemoteError("content", "A web page.");
  if (type === "file" && !link.startsWith("https:")) throw new RemoteError("address", "Not https.");
  return (await fetchSources(link, remote)).sources[0] as NoteSource;
}
