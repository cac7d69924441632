/* global expect, test */

const { readFileSync } = require("node:fs");

const { parse } = require("changelens");
const slim = require("changelens/slim");

const TEXT = "## 1.0.0\n\n- Fixed a crash, TICKET-7\n";

test("results are plain objects of the test's own realm", () => {
  const refPatterns = [{ pattern: /TICKET-\d+/, url: "https://example.com/$0" }];
  expect(parse(TEXT, { refPatterns }).releases[0].entries[0].refs).toStrictEqual([
    { type: "other", id: "TICKET-7", url: "https://example.com/TICKET-7", own: expect.any(Boolean) },
  ]);
});

test("errors are Errors of the test's own realm", () => {
  expect(() => parse(TEXT, { releasePattern: "(" })).toThrow(Error);
});

test("the slim entry point takes bytes from another realm", async () => {
  await slim.init(readFileSync(require.resolve("changelens/changelens.wasm")));
  expect(slim.parse(TEXT)).toStrictEqual(parse(TEXT));
});
