/** Spares a host that has set a rate limit, and the user a wait for each package on one that is down. */

import { setTimeout } from "node:timers/promises";

import { limitedUntil, rateLimit, RemoteError } from "../../remote/request.js";
import type { Transport } from "./transport.js";

/** The longest wait that is sat out, in milliseconds. */
const MAX_WAIT = 10_000;
const RETRY_WAIT = 300;
/** A host that fails so often in a row is given up. */
const MAX_FAILURES = 6;

interface Host {
  failures: number;
  /** No request goes out before this time. */
  until: number;
}

/** Tries a second time after a short limit or a gateway's error. */
export function considerate(send: Transport): Transport {
  const hosts = new Map<string, Host>();
  const once: Transport = async (url, request) => {
    const { host: name } = new URL(url);
    const host = hosts.get(name) ?? { failures: 0, until: 0 };
    hosts.set(name, host);
    if (host.failures >= MAX_FAILURES) throw new RemoteError("unreachable", `Could not read from ${name}.`);
    const wait = host.until - Date.now();
    if (wait > MAX_WAIT) throw rateLimit(name, host.until);
    if (wait > 0) await setTimeout(wait, null, { signal: request.signal });

    const response = await send(url, request).catch((error: unknown) => {
      if (!(error instanceof RemoteError)) host.failures++;
      throw error;
    });
    host.failures = 0;
    host.until = Math.max(host.until, limitedUntil(response) ?? 0);
    return response;
  };
  return async (url, request) => {
    const response = await once(url, request);
    const isPassing = [502, 503, 504].includes(response.status);
    if (!isPassing && limitedUntil(response) === null) return response;
    await response.body?.cancel();
    if (isPassing) await setTimeout(RETRY_WAIT, null, { signal: request.signal });
    return once(url, request);
  };
}
