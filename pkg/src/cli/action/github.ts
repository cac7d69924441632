/** GitHub's REST API, as the job's token may use it. */

import { string, table } from "../../files/shape.js";
import { GITHUB_API } from "../../remote/github.js";
import { openTransport } from "../network/transport.js";

const TIMEOUT = 30_000;

export interface Api {
  /** The path of the repository that the job runs in. */
  repository: string;
  /** Rejects with the cause of a refusal. It follows no redirect, so the token goes nowhere else. */
  send(method: "GET" | "POST" | "PATCH", path: string, content?: object): Promise<unknown>;
}

export function openApi(): Api {
  const { GITHUB_API_URL, GITHUB_REPOSITORY, GITHUB_TOKEN } = process.env;
  const transport = openTransport();
  const headers = {
    accept: "application/vnd.github+json",
    authorization: `Bearer ${GITHUB_TOKEN}`,
    "content-type": "application/json",
    "user-agent": "changelens",
  };
  return {
    repository: `/repos/${GITHUB_REPOSITORY}`,
    async send(method, path, content) {
      const response = await transport((GITHUB_API_URL || GITHUB_API) + path, {
        method,
        headers,
        body: content ? JSON.stringify(content) : null,
        signal: AbortSignal.timeout(TIMEOUT),
        isTrusted: true,
      });
      if (response.ok) return (await response.json()) as unknown;
      const { message } = table(await response.json().catch(() => null));
      throw new Error(`${string(message) ?? response.statusText} (${response.status})`);
    },
  };
}
