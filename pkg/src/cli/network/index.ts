/** The command line's way to the network: a token, redirects, proxies and a cache. */

import { GITHUB_API } from "../../remote/github.js";
import { RemoteError } from "../../remote/request.js";
import type { Fetch, Remote } from "../../remote/types.js";
import { misuse } from "../status.js";
import { Cache } from "./cache.js";
import { cachedFetch } from "./cached-fetch.js";
import { checkPublic } from "./guard.js";
import { considerate } from "./hosts.js";
import { openTransport, type Transport } from "./transport.js";

const MAX_REDIRECTS = 5;

export interface Network {
  /** For addresses that the user typed, which may be anywhere. */
  forUser: Remote;
  /** For addresses that a package gave, which have to be https and public. */
  forPackages: Remote;
}

export interface NetworkOptions {
  /** Only the cache answers. */
  offline?: boolean;
  env?: NodeJS.ProcessEnv;
  transport?: Transport;
}

/** What one sort of request may do at an address, on its first step or after a redirect. */
type Policy = (url: URL) => { isTrusted: boolean; headers?: Record<string, string> };

export function openNetwork(options: NetworkOptions = {}): Network {
  const { offline = false, env = process.env, transport = openTransport() } = options;
  const [send, cache] = [considerate(transport), new Cache(env)];
  const fetchBy = (scope: string, policy: Policy): Fetch =>
    cachedFetch(offline ? null : following(send, policy), cache, scope);

  const api = addressIn(env, "GITHUB_API_URL") ?? new URL(GITHUB_API);
  const server = addressIn(env, "GITHUB_SERVER_URL");
  const token = env.GITHUB_TOKEN?.trim();
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const own = {
    api: api.href.replace(/\/$/, ""),
    // On GitHub Enterprise Server, the API and its token are not those of github.com.
    hosts: server ? [server.host] : ["github.com", api.host],
    fetch: fetchBy("github", ({ origin }) =>
      origin === api.origin ? { isTrusted: true, headers } : { isTrusted: false },
    ),
  };
  const github = token || api.origin !== GITHUB_API ? own : undefined;
  return {
    forUser: { fetch: fetchBy("user", () => ({ isTrusted: true })), github },
    forPackages: { fetch: fetchBy("package", () => ({ isTrusted: false })), github },
  };
}

function addressIn(env: NodeJS.ProcessEnv, name: string): URL | undefined {
  const value = env[name]?.trim();
  if (!value) return undefined;
  if (!/^https?:\/\//.test(value) || !URL.canParse(value)) throw misuse(`${name} is not an http(s) address`);
  return new URL(value);
}

/** Follows redirects itself, so that the policy is asked again at each step. */
function following(send: Transport, policy: Policy): Fetch {
  return async (address, { headers, signal }) => {
    let url = new URL(address);
    for (let step = 0; step <= MAX_REDIRECTS; step++) {
      const { isTrusted, headers: own } = policy(url);
      if (!isTrusted) checkPublic(url);
      const all = { ...headers, ...own, "user-agent": "changelens" };
      const response = await send(url.href, { headers: all, signal, isTrusted });
      const location = response.headers.get("location");
      if (location === null || ![301, 302, 303, 307, 308].includes(response.status)) return response;
      await response.body?.cancel();
      const next = new URL(location, url);
      if (next.protocol !== "https:" && next.protocol !== url.protocol)
        throw new RemoteError("address", `${url.host} redirects to an address that is not https.`);
      url = next;
    }
    throw new RemoteError("refused", `${url.host} redirects too often.`);
  };
}
