/** Composer's vendor folder. The lockfile already holds each version's metadata. */

import type { Layout } from "./layout.js";

export const composer: Layout = {
  stores: ["vendor"],
  async *copies({ name }, store) {
    if ((await store.list(name)).length > 0) yield { version: undefined, folders: [name], metadata: {} };
  },
};
