/** What two versions' metadata says that their notes may leave out. */

import type { Fact } from "../../present/packages.js";
import type { Users } from "../code.js";
import type { Metadata } from "../metadata.js";
import { moduleFacts } from "./modules.js";
import { runtimeFacts, type Floors } from "./runtimes.js";

/** Whether the old version's metadata could change the facts, and so is worth asking for. */
export function needsBefore(before: Metadata, after: Metadata, floors: Floors): boolean {
  return (
    (before.runtimes === undefined && runtimeFacts({ runtimes: {} }, after, floors).length > 0) ||
    (before.peers === undefined && Object.keys(after.peers ?? {}).length > 0) ||
    (before.exports === undefined && (Boolean(after.exports) || after.requirable === false))
  );
}

export function factsOf(before: Metadata, after: Metadata, floors: Floors, users: Users[]): Fact[] {
  const deprecations = after.deprecated === undefined ? [] : [`Is deprecated: ${after.deprecated}`];
  return [
    ...moduleFacts(before, after, users),
    ...runtimeFacts(before, after, floors),
    ...peerFacts(before, after),
    ...deprecations.map((text): Fact => ({
      type: "deprecated",
      text,
      name: null,
      minimum: null,
      places: [],
    })),
  ];
}

function peerFacts({ peers: old }: Metadata, { peers: now = {}, optionalPeers = [] }: Metadata): Fact[] {
  if (old === undefined) return [];
  const choices = (range: string): string[] => range.replace(/\s/g, "").split("||");
  return Object.entries(now).flatMap(([name, range]): Fact[] => {
    const was = old[name];
    const isOptional = optionalPeers.includes(name);
    // A range that only gained choices asks nothing new, and neither does a new peer that is optional.
    const isHarmless =
      was === undefined ? isOptional : choices(was).every((choice) => choices(range).includes(choice));
    const earlier = was === undefined ? "that is new" : `it was ${was}`;
    const text = `Needs ${name} ${range} as ${isOptional ? "an optional" : "a"} peer; ${earlier}.`;
    return isHarmless ? [] : [{ type: "peer", text, name, minimum: null, places: [] }];
  });
}
