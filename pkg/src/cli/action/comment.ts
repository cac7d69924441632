/** The one comment that the action keeps on a pull request. */

import { list, table } from "../../files/shape.js";
import type { Api } from "./github.js";

const PAGE = 100;

/** Starts the comment. Each project of a repository has its own. */
export const markerFor = (project: string): string => `<!-- changelens /${encodeURIComponent(project)} -->\n`;

/** `isNews` is false for a text that should only replace an earlier one. */
export async function keepComment(
  api: Api,
  { pull, marker, text, isNews }: { pull: number; marker: string; text: string; isNews: boolean },
): Promise<void> {
  const body = marker + text;
  const earlier = await findComment(api, pull, marker);
  if (earlier === undefined) {
    if (isNews) await api.send("POST", `${api.repository}/issues/${pull}/comments`, { body });
  } else if (earlier.body !== body) {
    await api.send("PATCH", `${api.repository}/issues/comments/${Number(earlier.id)}`, { body });
  }
}

/** Anyone can write the marker, so the author counts too. */
async function findComment(api: Api, pull: number, marker: string) {
  // A job's or an app's token is refused here, and writes as a bot.
  const { login } = table(await api.send("GET", "/user").catch(() => null));
  const isOwn = (user: Record<string, unknown>): boolean =>
    login ? user.login === login : user.type === "Bot";
  for (let page = 1; ; page++) {
    const path = `${api.repository}/issues/${pull}/comments?per_page=${PAGE}&page=${page}`;
    const comments = list(await api.send("GET", path)).map(table);
    const own = comments.find(({ body, user }) => String(body).startsWith(marker) && isOwn(table(user)));
    if (own !== undefined || comments.length < PAGE) return own;
  }
}
