/** One request on the wire, through the proxy that the environment names. */

import type { Dispatcher } from "undici";

import { RemoteError } from "../../remote/request.js";
import { publicLookup } from "./guard.js";

/** It follows no redirect. Unless it `isTrusted`, it reaches only public addresses. */
export type Transport = (
  url: string,
  request: {
    headers: Record<string, string>;
    signal: AbortSignal;
    isTrusted: boolean;
    method?: string;
    body?: string | null;
  },
) => Promise<Response>;

export function openTransport(lookup = publicLookup()): Transport {
  const agents = new Map<boolean, Dispatcher>();
  return async (url, { isTrusted, ...request }) => {
    // Node's own `fetch` ignores proxies. This one is slow to load, so only runs that fetch load it.
    const { EnvHttpProxyAgent, fetch } = await import("undici");
    // The agent warns that it is experimental, which users can do nothing about.
    process.removeAllListeners("warning");
    const dispatcher =
      agents.get(isTrusted) ?? new EnvHttpProxyAgent(isTrusted ? {} : { connect: { lookup } });
    agents.set(isTrusted, dispatcher);
    const response = await fetch(url, { ...request, dispatcher, redirect: "manual" }).catch(
      (error: Error) => {
        throw error.cause instanceof RemoteError ? error.cause : error;
      },
    );
    return response as unknown as Response;
  };
}
