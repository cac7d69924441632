// Runs each `changelens` command of the manual. A `console` fence also gives what its command prints, which
// `UPDATE_DOCS=1` fills in. A fence marked `file=NAME` is a file that the page's commands read.

import assert from "node:assert/strict";
import { exec } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { test } from "node:test";

import { PAGES } from "./pages.mjs";
import { makeProject, writeFiles } from "./project.mjs";

const FENCE = /^```(\w+)(?: file=(\S+))?\n(.*?)^```$/gms;
const COMMAND = /^(?:\$ )?(?:npx )?changelens ((?:.*\\\n)*.*)\n/gm;
/** Nothing found, something found, and notes missing. */
const ANSWERS = [0, 1, 5];
const BAD_INPUT = 3;

/** Stands in for every proxy and registry, and hangs up, so that no command reaches the network. */
async function deadEnd(t) {
  const server = createServer((socket) => {
    server.calls += 1;
    socket.destroy();
  }).listen(0, "127.0.0.1");
  server.calls = 0;
  await once(server, "listening");
  t.after(() => server.close());
  return server;
}

function run(args, cwd, port) {
  const address = `http://127.0.0.1:${port}`;
  const env = {
    PATH: process.env.PATH,
    HOME: join(cwd, ".git"),
    HTTP_PROXY: address,
    HTTPS_PROXY: address,
    npm_config_registry: address,
    npm_config_fetch_retries: "0",
  };
  // What a comment or a pipe leads to is not ours to run.
  const command = `"${process.execPath}" "${resolve("pkg/dist/cli.js")}" ${args.split(/ +[#|>] /)[0]} 2>&1`;
  return new Promise((done) => {
    exec(command, { cwd, env }, (error, printed) => done({ status: error?.code ?? 0, printed })).stdin.end();
  });
}

for (const [page, text] of PAGES) {
  const fences = [...text.matchAll(FENCE)];
  const examples = fences
    .filter(([, language]) => language === "sh" || language === "console")
    .flatMap(([, language, , body]) =>
      [...body.matchAll(COMMAND)].map(([line, args]) => ({
        line,
        args,
        body: language === "console" ? body : null,
      })),
    );
  if (examples.length === 0) continue;

  test(
    `the commands of ${page} run`,
    { skip: process.platform === "win32" && "they are written for sh" },
    async (t) => {
      const [cwd, network] = [makeProject(), await deadEnd(t)];
      t.after(() => rmSync(cwd, { recursive: true }));
      writeFiles(cwd, Object.fromEntries(fences.flatMap(([, , name, body]) => (name ? [[name, body]] : []))));
      for (const { line, args, body } of examples) {
        const calls = network.calls;
        const { status, printed } = await run(args, cwd, network.address().port);
        const needsNetwork = status === BAD_INPUT && network.calls > calls;
        assert.ok(ANSWERS.includes(status) || needsNetwork, `${line}exited with ${status}: ${printed}`);
        if (body === null) continue;
        if (process.env.UPDATE_DOCS)
          writeFileSync(
            page,
            readFileSync(page, "utf8").replace(body, () => line + printed),
          );
        else assert.equal(line + printed, body);
      }
    },
  );
}
