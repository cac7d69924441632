/** A Python environment's site-packages. */

import { groupBy } from "../../files/shape.js";
import { locateRepository } from "../../remote/address.js";
import { normalName } from "../lockfiles/python.js";
import type { Metadata } from "../metadata.js";
import type { Layout } from "./layout.js";

/** Where an environment keeps its packages, on Unix and on Windows. */
export const sitePackages = (environment: string): string[] => [
  `${environment}/lib/*/site-packages`,
  `${environment}/Lib/site-packages`,
];

export const pypi: Layout = {
  stores: [".venv", "venv", "env"].flatMap(sitePackages),
  async *copies({ name }, store) {
    for (const folder of await store.list("")) {
      const [, spelt = "", version] = /^(.+)-([^-]+)\.dist-info$/.exec(folder) ?? [];
      if (normalName(spelt) !== name) continue;
      const modules = modulesIn((await store.read(`${folder}/RECORD`)) ?? "");
      const metadata = { ...readMetadataFile((await store.read(`${folder}/METADATA`)) ?? ""), modules };
      yield { version, metadata, folders: [folder, ...modules] };
    }
  },
};

/** The public top-level modules among a wheel's files. */
function modulesIn(record: string): string[] {
  const found = record.matchAll(/^([a-z]\w*)(?:\/[^,\n]*)?\.py,/gim);
  return [...new Set(Array.from(found, ([, module = ""]) => module))].filter(
    (name) => !/^tests?$/.test(name),
  );
}

/** Header fields as in an email, and then the description. */
function readMetadataFile(file: string): Metadata {
  const [head = "", description] = file.replaceAll("\r\n", "\n").split(/\n\n(.*)/s);
  const fields = groupBy(head.matchAll(/^([\w-]+): *(.*)/gm), ([, key = ""]) => key.toLowerCase());
  const values = (key: string): string[] => (fields.get(key) ?? []).map(([, , value = ""]) => value);
  return pypiMetadata({
    urls: [...values("project-url"), ...values("home-page")],
    python: values("requires-python")[0],
    description,
  });
}

/** Each of `urls` is `Label, address` or an address alone. */
export function pypiMetadata(fields: {
  urls: string[];
  python: string | undefined;
  description: string | undefined;
}): Metadata {
  const { urls, python, description = "" } = fields;
  const labelled = (label: RegExp): string[] =>
    urls.filter((url) => label.test(url)).map((url) => url.replace(/^[^,:]*,\s*/, ""));
  const addresses = [
    ...labelled(/^(source|repo|code|github|gitlab)/i),
    ...labelled(/^(?!fund|sponsor|donat)/i),
  ];
  // Some projects end their description with their latest notes.
  const start = description.search(
    /^(#+ +)?(change ?log|changes|history|release (notes|history|information))\s*$/im,
  );
  return {
    repository: addresses.find((address) => locateRepository(address)),
    changelog: labelled(/^(change|release|history|news|what'?s ?new)[^,:]*,/i)[0],
    runtimes: python === undefined ? {} : { Python: python },
    notes: start < 0 ? undefined : description.slice(start),
  };
}
