/** Sends a page's requests for GitHub to a local server that gives its documented replies. */

import { github, serve } from "../deps/services.mjs";
import { CORS } from "./servers.mjs";

/** A page can read only the headers that a reply exposes. */
const EXPOSED = {
  "access-control-expose-headers": "ETag, Link, Retry-After, X-RateLimit-Remaining, X-RateLimit-Reset",
};

export const githubRelease = (tag, body, rest) => ({
  tag_name: tag,
  body,
  published_at: "2025-03-04T10:00:00Z",
  ...rest,
});

function rateLimited() {
  const headers = { "x-ratelimit-remaining": 0, "x-ratelimit-reset": Math.floor(Date.now() / 1000) + 600 };
  return Response.json({ message: "API rate limit exceeded" }, { status: 403, headers });
}

/** `contents` has `files`, `releases` and `isLimited`. The result has them too, and lists the `requests`. */
export async function mockGitHub(page, t, name, contents) {
  const repository = { ...contents };
  const service = github({ [name]: repository });
  const { url: origin, requests } = await serve(t, async ({ url, headers }) => {
    const request = new Request(url.replace(origin, "https:/"), { headers });
    const isLimited = repository.isLimited && request.url.startsWith("https://api.");
    const response = isLimited ? rateLimited() : await service(request);
    for (const header of Object.entries({ ...CORS, ...EXPOSED })) response.headers.set(...header);
    return response;
  });
  await page.route(/^https:\/\/(api\.github|raw\.githubusercontent)\.com\//, async (route) => {
    const response = await route.fetch({ url: route.request().url().replace("https:/", origin) });
    await route.fulfill({ response });
  });
  return Object.assign(repository, { requests });
}
