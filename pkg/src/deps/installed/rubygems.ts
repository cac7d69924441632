/** A folder of gems, with the specifications that RubyGems writes beside them. */

import { locateRepository } from "../../remote/address.js";
import type { Metadata } from "../metadata.js";
import type { Layout } from "./layout.js";

export const rubygems: Layout = {
  stores: ["vendor/bundle/ruby/*"],
  async *copies({ name }, store) {
    for (const gem of await store.list("gems")) {
      // A platform may follow the version.
      const version = gem.startsWith(`${name}-`)
        ? /^\d[^-]*/.exec(gem.slice(name.length + 1))?.[0]
        : undefined;
      if (version === undefined) continue;
      const specification = (await store.read(`specifications/${gem}.gemspec`)) ?? "";
      const ruby = /required_ruby_version = .*?"([^"]+)"/.exec(specification)?.[1];
      const runtimes = ruby === undefined ? {} : { Ruby: ruby };
      yield { version, folders: [`gems/${gem}`], metadata: { ...gemAddresses(specification), runtimes } };
    }
  },
};

/** From a specification in Ruby, which is read and never run, or in YAML. */
export function gemAddresses(specification: string): Metadata {
  const address = (key: string): string | undefined =>
    new RegExp(`\\b${key}"? *(?:=>?|:) *"?(http[^"\\s]+)`).exec(specification)?.[1];
  const [source, changelog, home] = ["source_code_uri", "changelog_uri", "homepage"].map(address);
  return { repository: [source, home, changelog].find((url) => url && locateRepository(url)), changelog };
}
