/** Runs the race in Chromium. changelog-parser imports `node:fs`, so it cannot take part. */

import { build } from "esbuild";
import { chromium } from "playwright-core";

import { chromiumOptions } from "../tools/browsers.js";
import type * as Race from "./race.js";

export async function raceInChromium(
  texts: string[],
  duration: number,
): Promise<{ version: string; races: Race.Timing[][] }> {
  const { outputFiles } = await build({
    entryPoints: ["bench/race.ts"],
    bundle: true,
    globalName: "bench",
    write: false,
  });
  const browser = await chromium.launch(chromiumOptions);
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0]?.text ?? "" });
    const races = [];
    for (const text of texts) {
      const timings = await page.evaluate(
        (input) => {
          const { bench } = globalThis as unknown as { bench: typeof Race };
          return bench.race(input.text, bench.markdownParsers, input.duration);
        },
        { text, duration },
      );
      races.push(timings);
    }
    return { version: browser.version(), races };
  } finally {
    await browser.close();
  }
}
