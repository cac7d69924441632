/** Keeps an address that a package gave away from this machine and its private network. */

import { lookup as systemLookup, type LookupAddress } from "node:dns";
import { isIP, type LookupFunction } from "node:net";

import ipaddr from "ipaddr.js";

import { RemoteError } from "../../remote/request.js";

const LOCAL_NAME = /^[^.]*$|\.(localhost|localdomain|local|internal|lan|home\.arpa)$/;

const isPublic = (address: string): boolean => ipaddr.process(address).range() === "unicast";

const refusal = (host: string): RemoteError =>
  new RemoteError("address", `${host} is a private address, which a package may not lead to.`);

/** What the address itself shows. `publicLookup` checks what its name stands for. */
export function checkPublic({ protocol, hostname }: URL): void {
  if (protocol !== "https:") throw new RemoteError("address", "An address from a package has to be https.");
  const host = hostname.replace(/^\[|\]$|\.+$/g, "");
  if (isIP(host) ? !isPublic(host) : LOCAL_NAME.test(host)) throw refusal(host);
}

/** The socket connects to the very addresses that were checked, so a name cannot change in between. */
export function publicLookup(lookup: LookupFunction = systemLookup): LookupFunction {
  return (host, options, done) =>
    lookup(host, options, (error, found: string | LookupAddress[] = [], family) => {
      const addresses = typeof found === "string" ? [found] : found.map(({ address }) => address);
      done(error ?? (addresses.every(isPublic) ? null : refusal(host)), found, family);
    });
}
