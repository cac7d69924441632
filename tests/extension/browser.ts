/** Chromium with the built extension. Every request is fulfilled here or aborted. */

import { resolve } from "node:path";

import { chromium, type Page } from "playwright-core";

import { chromiumOptions } from "../../tools/browsers.js";
import { shell } from "./mocks.js";

export const DIST = resolve("extension/dist");
/** Like GitHub's, it keeps a content script from compiling WebAssembly. */
export const POLICY =
  "default-src 'none'; script-src github.githubassets.com; style-src 'unsafe-inline'; connect-src 'self'";

interface Opening {
  theme?: string;
  /** The answers to other requests, by path. */
  files?: Record<string, { body: string; contentType: string }>;
  /** A whole document, in place of one around `main`. */
  html?: string;
}

export async function launch() {
  const context = await chromium.launchPersistentContext("", {
    ...chromiumOptions,
    args: [...chromiumOptions.args, `--disable-extensions-except=${DIST}`, `--load-extension=${DIST}`],
    viewport: { width: 1100, height: 720 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  context.setDefaultTimeout(20_000);
  await context.route(
    ({ protocol }) => protocol !== "chrome-extension:",
    (route) => route.abort(),
  );
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent("serviceworker"));

  async function open(
    path: string,
    main: string,
    { theme, files = {}, html = shell(main, theme) }: Opening = {},
  ) {
    const page = await context.newPage();
    const errors: string[] = [];
    const requests: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.route("https://github.com/**", (route) => {
      const request = route.request();
      const headers = { "content-security-policy": POLICY };
      if (request.isNavigationRequest()) {
        return route.fulfill({ body: html, contentType: "text/html; charset=utf-8", headers });
      }
      const file = files[new URL(request.url()).pathname];
      return file ? route.fulfill(file) : route.abort();
    });
    page.on("request", (request) => request.isNavigationRequest() || requests.push(request.url()));
    await page.goto(`https://github.com${path}`);
    return Object.assign(page, { errors, requests });
  }

  async function openPopup(): Promise<Page> {
    const page = await context.newPage();
    await page.goto(new URL("popup.html", worker.url()).href);
    await page.locator("[name=enabled]").waitFor();
    return page;
  }

  return { context, worker, open, openPopup };
}
