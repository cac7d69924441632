import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { once } from "node:events";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
};

export const pageWith = (script) =>
  `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;

/** The first thing that the page logs. Fails on the first error. */
export async function firstLogAt(browser, url) {
  const page = await browser.newPage();
  try {
    const failed = new Promise((_, reject) => page.on("pageerror", reject));
    const logged = page.waitForEvent("console", {
      predicate: (message) => ["log", "error", "warning"].includes(message.type()),
      timeout: 120_000,
    });
    const [message] = await Promise.all([Promise.race([logged, failed]), page.goto(url, { timeout: 0 })]);
    return message.text();
  } finally {
    await page.close();
  }
}

/** Serves `folder` as a static host would, and opens its index.html. */
export async function firstLogIn(browser, folder) {
  const server = createServer(({ url }, response) => {
    const path = join(folder, new URL(url, "http://localhost").pathname);
    readFile(path).then(
      (body) => response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(body),
      () => response.writeHead(404).end(),
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    return await firstLogAt(browser, `http://127.0.0.1:${server.address().port}/index.html`);
  } finally {
    server.close();
  }
}
