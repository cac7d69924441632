/** Serves the built page on loopback: on PORT, or else on the first free port from 8000. */

import { context } from "esbuild";

import { SITE } from "./build-www.js";

const HOST = "127.0.0.1";
const wanted = process.env["PORT"];
const server = await context({});

try {
  if (wanted && !/^\d+$/.test(wanted)) throw new Error(`PORT must be a number, not "${wanted}".`);
  const { port } = await server.serve({
    servedir: SITE,
    host: HOST,
    ...(wanted && { port: Number(wanted) }),
  });
  console.log(`changelens is at http://${HOST}:${port}/`);
} catch (error) {
  console.error(`Cannot serve the page: ${(error as Error).message}`);
  process.exitCode = 1;
  await server.dispose();
}
