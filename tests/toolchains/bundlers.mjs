/** Each bundler with its defaults: nothing is set but the input and the output. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

import { pageWith } from "./browser.mjs";

/** Each takes a script in the project, and gives the folder of a site that runs it. */
export function bundlersFor(project, tools) {
  const outputOf = (bundler, script) => join(project.folder, "out", `${bundler}-${script}`);
  return {
    async Vite(script) {
      const site = outputOf("vite", script);
      writeFileSync(join(project.folder, "index.html"), pageWith(`./${script}`));
      await project.run(tools.bin("vite"), "build", "--outDir", site);
      return site;
    },

    async webpack(script) {
      const site = outputOf("webpack", script);
      const options = {
        mode: "production",
        context: project.folder,
        entry: `./${script}`,
        output: { path: site },
      };
      const { errors, warnings } = (await promisify(tools.require("webpack"))(options)).toJson();
      const faults = [...errors, ...warnings].map(({ message }) => message);
      assert.deepEqual(
        faults.filter((message) => !/size limit|performance recommendations/.test(message)),
        [],
      );
      writeFileSync(join(site, "index.html"), pageWith("./main.js"));
      return site;
    },

    async esbuild(script) {
      const site = outputOf("esbuild", script);
      await project.run(tools.bin("esbuild"), script, "--bundle", `--outfile=${site}/main.js`);
      writeFileSync(join(site, "index.html"), pageWith("./main.js"));
      return site;
    },
  };
}
