import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { PAGES } from "./pages.mjs";

for (const [page, text] of PAGES) {
  // A `text` fence right after a `js` fence is what the example prints.
  for (const [index, [, code, printed]] of [
    ...text.matchAll(/^```js\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms),
  ].entries()) {
    test(`example ${index + 1} of ${page} runs`, () => {
      const output = execFileSync(process.execPath, ["--input-type=module"], {
        input: code,
        encoding: "utf8",
      });
      if (printed !== undefined) assert.equal(output, printed);
    });
  }

  test(`the links of ${page} lead somewhere`, () => {
    const prose = text.replace(/^```.*?^```|`[^`\n]*`/gms, "");
    const targets = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) =>
      join(dirname(page), target),
    );
    assert.deepEqual(
      targets.filter((target) => !existsSync(target)),
      [],
    );
  });
}
