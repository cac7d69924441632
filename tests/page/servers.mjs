/** Servers on this machine: the built page, and stand-ins for the hosts that it fetches from. */

import { once } from "node:events";
import { createServer } from "node:http";

import { context } from "esbuild";

export const CORS = { "access-control-allow-origin": "*" };

/** The site is under a sub-path, as it may be on a static host. */
export async function serveSite() {
  const server = await context({});
  const { port } = await server.serve({ servedir: "www", host: "127.0.0.1", port: 0 });
  return { server, site: `http://127.0.0.1:${port}/dist/` };
}

/** Resolves to the server's origin. */
export async function serve(t, respond) {
  const server = createServer(respond).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Serves the texts that `files` holds at the time. A request for any other path is never answered. */
export const serveFiles = (t, files) =>
  serve(t, ({ url }, response) => {
    if (url in files)
      response
        .writeHead(200, { ...CORS, "content-type": "text/plain", "cache-control": "no-store" })
        .end(files[url]);
  });
