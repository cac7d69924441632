/** Fetches a changelog. Every failure is an Error whose message says what to do. */

import type { Doc } from "../model.js";
import { RELEASES_PER_PAGE, type Target } from "./address.js";
import { checkSize } from "./files.js";

interface GitHubRelease {
  tag_name: string;
  published_at: string | null;
  html_url: string;
  body: string | null;
}

export async function download(
  target: Target,
  signal: AbortSignal,
  onProgress: (bytes: number) => void,
): Promise<Omit<Doc, "id">> {
  const { host } = new URL(target.url);
  const response = await fetch(target.url, { signal, credentials: "omit" }).catch(() => {
    throw new Error(unreachable(host));
  });
  if (!response.ok) throw new Error(refusal(response.status, host, target));
  if (response.headers.get("content-type")?.startsWith("text/html"))
    throw new Error(
      "That address is a web page, not a raw file. Open it, copy the notes and paste them here: headings and links are kept.",
    );

  const text = await readBody(response, target.name, onProgress);
  const doc = { name: target.name, text, repository: target.repository, url: target.given };
  return target.releases ? { ...doc, ...joinReleases(text, target.name) } : doc;
}

/** A browser does not tell a page whether CORS or the network stopped a request. */
function unreachable(host: string): string {
  return navigator.onLine
    ? `Could not read from ${host}. Either it cannot be reached, or it does not let other sites read it (CORS). Download the file and open it here.`
    : `You are offline, so ${host} cannot be reached. Pasting and opening files still work.`;
}

function refusal(status: number, host: string, { name, hint }: Target): string {
  if (status === 404)
    return `${name} was not found (404). ${hint ?? "Check the address. A private file must be downloaded and opened here."}`;
  if ([401, 403, 429].includes(status))
    return `${host} refused the request (${status}): it needs a login, or limits how often you may ask. Download the file and open it here.`;
  return `${host} answered with an error (${status}). Try again later.`;
}

async function readBody(
  response: Response,
  name: string,
  onProgress: (bytes: number) => void,
): Promise<string> {
  const reader = response.body?.getReader();
  const chunks: BlobPart[] = [];
  for (let bytes = 0; ;) {
    const chunk = await reader?.read().catch(() => {
      throw new Error(`The download of ${name} broke off. Try again.`);
    });
    if (!chunk?.value) return new Blob(chunks).text();
    chunks.push(chunk.value);
    bytes += chunk.value.length;
    checkSize(name, bytes);
    onProgress(bytes);
  }
}

/** Puts each release's body under a heading, as a changelog would. */
function joinReleases(json: string, name: string): Pick<Doc, "name" | "text"> {
  const releases = [JSON.parse(json) as GitHubRelease | GitHubRelease[]].flat();
  if (releases.length === 0)
    throw new Error("That repository has no GitHub releases. Give the address of its changelog file.");
  const sections = releases.map(
    ({ tag_name, html_url, published_at, body }) =>
      `# [${tag_name}](${html_url}) ${published_at ? `- ${published_at.slice(0, 10)}` : ""}\n\n${body ?? ""}\n`,
  );
  return {
    name: releases.length < RELEASES_PER_PAGE ? name : `${name} (the latest ${RELEASES_PER_PAGE} only)`,
    text: sections.join("\n"),
  };
}
