/** The browsers that tests and benchmarks drive. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path in the variable `setting`, or else the first of `names` on PATH. */
function findProgram(setting: string, names: string[]): string | undefined {
  const folders = (process.env["PATH"] ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[setting] ?? candidates.find((path) => existsSync(path));
}

/** A test's `skip` option. CI installs the browsers, so there a missing one fails the test. */
function unless(path: string | undefined, name: string, setting: string): string | false {
  return !path && !process.env["CI"] && `${name} was not found on PATH; install it or set ${setting}`;
}

export const chromiumPath = findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
export const firefoxPath = findProgram("FIREFOX", ["firefox-esr", "firefox"]);
export const noChromium = unless(chromiumPath, "Chromium", "CHROMIUM");
export const noFirefox = unless(firefoxPath, "Firefox", "FIREFOX");

/** Playwright's launch options for a Chromium that reaches nothing but this machine. */
export const chromiumOptions = {
  executablePath: chromiumPath ?? "chromium",
  headless: true,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE localhost , EXCLUDE 127.0.0.1",
  ],
};

/** Puppeteer's launch options for a Firefox that looks up no host, and lets a test use the clipboard. */
export const firefoxOptions = {
  browser: "firefox",
  executablePath: firefoxPath ?? "firefox",
  headless: true,
  timeout: 90_000,
  extraPrefsFirefox: {
    "network.dns.disabled": true,
    "toolkit.telemetry.enabled": false,
    "dom.events.testing.asyncClipboard": true,
  },
} as const;
