/** @jest-environment jsdom */
/* global expect, test */

const { TextDecoder, TextEncoder } = require("node:util");

const { parse } = require("changelens");

test("under jsdom it needs only the text codecs", () => {
  Object.assign(globalThis, { TextDecoder, TextEncoder });
  expect(parse("## 1.0.0\n\n- Fixed the café").releases[0].entries[0].text).toBe("Fixed the café");
});
