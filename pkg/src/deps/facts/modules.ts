/** How an npm package can be loaded: with `require` or not, and by which paths. */

import { firstFew } from "../../present/numbers.js";
import type { Fact } from "../../present/packages.js";
import type { Place } from "../../upgrade-types.js";
import type { Users } from "../code.js";
import type { Metadata } from "../metadata.js";

const IMPORT = /\b(from|import|require)[\s(]*["'`]([^"'`\s]+)["'`]/g;
const COMMENT = /^\s*(\/\/|\/?\*)/;
const ESM_ONLY =
  "Is now ESM only: require() needs Node.js 20.19 or 22.12, and gives a default export as .default.";

interface Import {
  isRequire: boolean;
  /** As `exports` spells it: `.` or `./fp`. */
  subpath: string;
  place: Place;
}

export function moduleFacts(before: Metadata, after: Metadata, users: Users[]): Fact[] {
  if (!after.exports && after.requirable !== false) return [];
  const imports = users.flatMap(importsIn);
  return [...esmOnly(before, after, imports), ...removedExports(before, after, imports)];
}

function importsIn({ name: own, files }: Users): Import[] {
  return files.flatMap(({ path, text }) =>
    text.split(/\r\n?|\n/).flatMap((line, index) => {
      if (!line.includes(own) || COMMENT.test(line)) return [];
      return [...line.matchAll(IMPORT)].flatMap(([, keyword, name = ""]) => {
        if (!`${name}/`.startsWith(`${own}/`)) return [];
        const place = { name, path, line: index + 1 };
        return { isRequire: keyword === "require", subpath: `.${name.slice(own.length)}`, place };
      });
    }),
  );
}

/** Where the old version is unknown, a line that requires the package shows that it could be required. */
function esmOnly(before: Metadata, after: Metadata, imports: Import[]): Fact[] {
  if (after.requirable !== false || before.requirable === false) return [];
  const places = imports
    .filter(({ isRequire, subpath }) => isRequire && subpath === ".")
    .map(({ place }) => place);
  if (!before.requirable && places.length === 0) return [];
  return [{ type: "esm-only", text: ESM_ONLY, name: "ESM", minimum: null, places }];
}

function isExported(subpath: string, exports: string[]): boolean {
  return exports.some((pattern) => {
    const [start = "", end] = pattern.split("*");
    return end === undefined ? subpath === pattern : subpath.startsWith(start) && subpath.endsWith(end);
  });
}

/** A package with no `exports` exported every file, so only the user's imports tell which of those are missed. */
function removedExports({ exports: old }: Metadata, { exports: now }: Metadata, imports: Import[]): Fact[] {
  if (!now) return [];
  const lost = imports.filter(
    ({ subpath }) => !isExported(subpath, now) && (!old || isExported(subpath, old)),
  );
  const gone = new Set([
    ...lost.map(({ subpath }) => subpath),
    ...(old ?? []).filter((path) => !isExported(path, now)),
  ]);
  if (gone.size === 0) return [];
  const text = `No longer exports ${firstFew([...gone])}.`;
  return [{ type: "exports", text, name: null, minimum: null, places: lost.map(({ place }) => place) }];
}
