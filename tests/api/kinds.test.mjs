import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";

import { KIND_LABELS, KINDS } from "changelens";

test("the exported kinds are those of the results, and each has a label", () => {
  const kinds = createRequire(import.meta.url)("changelens/schema.json").definitions.Kind.enum.toSorted();
  assert.deepEqual(KINDS.toSorted(), kinds);
  assert.deepEqual(Object.keys(KIND_LABELS).toSorted(), kinds);
});
