/** Unpacked crates: Cargo's own, and those of `cargo vendor`. */

import { parse } from "smol-toml";

import { string, table } from "../../files/shape.js";
import { readParsed, type Layout } from "./layout.js";

export const cargo: Layout = {
  stores: ["vendor"],
  async *copies({ name, version }, store) {
    for (const folder of [`${name}-${version}`, name]) {
      const manifest = table(await readParsed(store, `${folder}/Cargo.toml`, parse));
      const crate = table(manifest.package);
      if (crate.name !== name) continue;
      const origin = table(await readParsed(store, `${folder}/.cargo_vcs_info.json`, JSON.parse));
      const [rust, library] = [string(crate["rust-version"]), string(table(manifest.lib).name)];
      yield {
        version: string(crate.version),
        folders: [folder],
        metadata: {
          repository: string(crate.repository) ?? string(crate.homepage),
          directory: string(origin.path_in_vcs),
          runtimes: rust === undefined ? {} : { Rust: rust },
          modules: library === undefined ? undefined : [library],
        },
      };
    }
  },
};
