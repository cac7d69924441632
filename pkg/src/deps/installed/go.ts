/** Go's module cache, and a project's vendor folder. */

import type { Layout } from "./layout.js";

export const go: Layout = {
  stores: ["vendor"],
  async *copies({ name, version }, store) {
    // The cache spells a capital as `!` and the small letter, for file systems that ignore case.
    const folder = `${name}@${version}`.replace(/[A-Z]/g, (capital) => `!${capital.toLowerCase()}`);
    if ((await store.list(folder)).length > 0) {
      const module = (await store.read(`${folder}/go.mod`)) ?? "";
      const language = /^go +(\S+)/m.exec(module)?.[1];
      const deprecated = /^\/\/ Deprecated: *(.+)\n(\/\/.*\n)*module /m.exec(module)?.[1];
      const runtimes = language === undefined ? {} : { Go: language };
      yield { version, folders: [folder], metadata: { runtimes, deprecated } };
    }
    if ((await store.list(name)).length > 0) yield { version: undefined, folders: [name], metadata: {} };
  },
};
