/** Which kind of page this is. Only the address is looked at until it names one that we know. */

import { codeView } from "./code-view.js";
import { isChangelogPath } from "./file-names.js";
import { pullRequest } from "./bots/index.js";
import { releases } from "./releases.js";
import { renderedFile } from "./rendered-file.js";
import type { Page } from "./types.js";
import { decodePath } from "./url.js";

export function findPage(): Page | undefined {
  const [owner, name, section, ...rest] = decodePath(location.pathname);
  const address = { repository: `${owner}/${name}`, rest };
  if (section === "blob" && isChangelogPath(rest.slice(1))) return renderedFile(address) ?? codeView(address);
  if (section === "releases" && [undefined, "tag", "latest"].includes(rest[0])) return releases(address);
  if (section === "pull" && rest.length === 1) return pullRequest();
  return undefined;
}
