/** The sources of `upgrade`: files, and addresses on the web. */

import { existsSync } from "node:fs";

import { compareVersions, upgrade, type UpgradeOptions } from "../api.js";
import { firstFew, mebibytes } from "../present/numbers.js";
import { isRepositoryName } from "../remote/address.js";
import { RemoteError } from "../remote/request.js";
import { fetchSources, type Fetched, type Need } from "../remote/sources.js";
import { MAX_BYTES, readChangelogs, splitVersion, type Changelog } from "./input.js";
import { openNetwork } from "./network/index.js";
import { Failure, STATUS } from "./status.js";

type Range = Pick<UpgradeOptions, "from" | "to" | "package">;

export interface Sources {
  changelogs: Changelog[];
  /** What could not be fetched, in sentences. */
  caveats: string[];
}

export async function readSources(operands: string[], range: Range, offline: boolean): Promise<Sources> {
  const sources: Sources = { changelogs: [], caveats: [] };
  for (const operand of operands.length > 0 ? operands : ["-"]) {
    const { path, version } = splitVersion(operand);
    if (isAddress(path)) {
      const fetched = await fetchAddress(path, range, offline);
      sources.changelogs.push(...fetched.sources.map((source) => ({ version, ...source })));
      sources.caveats.push(...fetched.caveats);
    } else {
      sources.changelogs.push(...(await readChangelogs([operand])));
    }
  }
  checkTotalSize(sources.changelogs);
  return sources;
}

const isUrl = (operand: string): boolean => /^https?:\/\//i.test(operand);

/** A mistyped name in a directory that exists is a missing file, and nothing to ask GitHub about. */
export const isAddress = (operand: string): boolean =>
  isUrl(operand) || (isRepositoryName(operand) && !existsSync(operand.split("/")[0] ?? ""));

async function fetchAddress(address: string, range: Range, offline: boolean): Promise<Fetched> {
  try {
    return await fetchSources(address, openNetwork({ offline }).forUser, needOf(range));
  } catch (error) {
    if (!(error instanceof RemoteError)) throw error;
    // An address may hold a secret, and this line may end up in a public log.
    const name = isUrl(address)
      ? address.replace(/(?<=\/\/)[^/]*@|\?.*/g, "")
      : `${address}: no such file. As a repository`;
    const advice =
      error.problem === "rate-limit" && !process.env.GITHUB_TOKEN
        ? " GITHUB_TOKEN raises GitHub's limit."
        : "";
    throw new Failure(STATUS.input, `${name}: ${error.message}${advice}`);
  }
}

function needOf(range: Range): Need {
  const { from, to } = range;
  const read = (sources: Changelog[], options?: Range) =>
    upgrade(
      sources.map(({ text, version }) => ({ text, version })),
      options,
    );
  return {
    wantsSeries(series) {
      const cut = (bound: string): string =>
        bound.replace(/^\D+/, "").split(".", series.split(".").length).join(".");
      const order = (bound = ""): number => (cut(bound) === "" ? 0 : compareVersions(series, cut(bound)));
      return order(from) >= 0 && order(to) <= 0;
    },
    hasReleases: (source) => read([source]).to !== null,
    isEnough(sources) {
      const { diagnostics } = read(sources, range);
      const has = (wanted: string): boolean => diagnostics.some(({ code }) => code === wanted);
      // Releases come by date, so a backport may come before versions that it does not reach.
      const isPaging = sources.some(({ version }) => version !== undefined);
      return !has("unknown-version") && !(isPaging && (from === undefined || has("version-gap")));
    },
  };
}

function checkTotalSize(changelogs: Changelog[]): void {
  const sized = changelogs.map(({ name, text }) => ({ name, bytes: Buffer.byteLength(text) }));
  const total = sized.reduce((sum, { bytes }) => sum + bytes, 0);
  if (total <= MAX_BYTES) return;
  const names = sized
    .sort((a, b) => b.bytes - a.bytes)
    .map(({ name, bytes }) => `${name} (${mebibytes(bytes)})`);
  throw new Failure(
    STATUS.input,
    `${firstFew(names)} are ${mebibytes(total)} together, over the limit of 32 MiB`,
  );
}
