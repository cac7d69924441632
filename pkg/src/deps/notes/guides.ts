/** Migration guides: those that a package or its repository holds, and those that its notes link to. */

import { compareVersions, parse } from "changelens";

import { baseName } from "../../files/paths.js";
import { RemoteError } from "../../remote/request.js";
import type { NoteSource, Remote } from "../../remote/types.js";
import { placeWith, type Collection } from "./collection.js";
import { isInRange, readRange, type Wanted } from "./coverage.js";
import { documentsOn } from "./documents.js";
import { MAX_FOLLOWED, readLink } from "./home.js";
import type { Shelf } from "./shelf.js";

const GUIDE = /migrat(e|ion|ing)|upgrad(e|ing)|breaking[-_ ]?changes/i;
const LINK = /\[([^\]\n]{0,200})\](?:\(|: *)([^)\s]+)|https?:\/\/[^\s<>)"`]*[^\s<>)"`.,]/g;

interface Candidate {
  /** A path or an address. */
  place: string;
  isLinked: boolean;
  read: () => Promise<NoteSource>;
}

/** `caveats` tell of the guides that could not be read. */
export async function findGuides(collection: Collection, shelves: Shelf[], remote: Remote) {
  const { wanted, sources, coverage } = collection;
  const majors = majorsIn(wanted, coverage.versions);
  const candidates: Candidate[] = [];
  const caveats: string[] = [];
  for (const shelf of majors.length > 0 ? shelves : []) {
    const documents = await documentsOn(shelf).catch((error: Error) => {
      // Where notes are missing, the list of places that were searched already tells of this failure.
      if (collection.isComplete)
        caveats.push(`No migration guide was looked for in ${placeWith(shelf.name, error.message)}.`);
      return [];
    });
    for (const path of documents.filter((each) => isGuide(each.slice(shelf.directory.length), wanted))) {
      const read = async () => shelf.source({ path, text: (await shelf.files.read(path)) ?? "" });
      candidates.push({ place: path, isLinked: false, read });
    }
  }
  for (const link of new Set(sources.flatMap((source) => guideLinks(source, wanted))))
    candidates.push({ place: link, isLinked: true, read: () => readLink(link, remote) });

  const guides = new Map<string, NoteSource>();
  for (const { place, isLinked, read } of candidates.slice(0, MAX_FOLLOWED)) {
    // One guide is often installed, in the repository and on a website as well.
    const key = baseName(place.replace(/(\.\w+|\/)$/, "")).toLowerCase();
    if (guides.has(key)) continue;
    try {
      const source = await read();
      const isNew = !sources.some(({ text }) => text === source.text);
      const guide = isNew && placeGuide(source, wanted, majors, isLinked);
      if (guide) guides.set(key, guide);
      if (guide) collection.record(guide.name, "a migration guide");
    } catch (error) {
      if (!(error instanceof RemoteError)) throw error;
      caveats.push(`Read its migration guide yourself: ${placeWith(place, error.message)}.`);
    }
  }
  return { guides: [...guides.values()], caveats };
}

/** The versions that may break: 3.0.0 and 0.4.0. Their guides are the ones to read. */
function majorsIn(wanted: Wanted, versions: string[]): string[] {
  const series = (version: string): string => /^v?(0\.\d+|\d+)/.exec(version)?.[1] ?? "0";
  const firsts = [...versions, wanted.to].map(series).filter((own) => own !== series(wanted.from));
  return [...new Set(firsts)]
    .map((own) => (own.includes(".") ? `${own}.0` : `${own}.0.0`))
    .sort(compareVersions);
}

/** The last version in `UPGRADE-3.0.md` or `migrating-v2-to-v3.md`, which is the one that it leads to. */
function versionInName(path: string): string | undefined {
  const numbers = path
    .match(/(?<![a-uw-z\d])\d+([._]\d+)*/gi)
    ?.at(-1)
    ?.split(/[._]/);
  return numbers && [...numbers, "0", "0"].slice(0, 3).join(".");
}

/** Whether a document is a guide, and not one that is named for other versions. "Migrations" are a database's. */
function isGuide(path: string, wanted: Wanted): boolean {
  const version = versionInName(baseName(path));
  return (
    GUIDE.test(path) && !/migrations/i.test(path) && (version === undefined || isInRange(wanted, version))
  );
}

/** The guide as a source for the range, or undefined if it is about other versions. */
function placeGuide(guide: NoteSource, wanted: Wanted, majors: string[], isLinked: boolean) {
  const named = versionInName(guide.name.split(/[ /]/).at(-1) ?? "");
  if (named !== undefined) return isInRange(wanted, named) ? { ...guide, version: named } : undefined;
  if (parse(guide.text).releases.some(({ version }) => version !== null))
    return readRange([guide], wanted)?.versions.length ? guide : undefined;
  const isMentioned = (major: string): boolean => {
    const series = major.replace(/(\.0)+$/, "").replace(".", "\\.");
    return new RegExp(`(\\bv|version |to )${series}\\b|(?<![\\d.])${series}\\.[0x]\\b`, "i").test(guide.text);
  };
  const version = majors.findLast(isMentioned) ?? (isLinked ? (majors.at(-1) ?? wanted.to) : undefined);
  return version === undefined ? undefined : { ...guide, version };
}

/** The addresses of the guides that the notes of the range link to. */
function guideLinks({ text, version, url }: NoteSource, wanted: Wanted): string[] {
  const links = [...text.matchAll(LINK)].flatMap(([whole, label = "", link = whole]) => {
    const isToGuide = /(migrat|upgrad)\w* (guide|notes|instructions)/i.test(label) || GUIDE.test(link);
    const isUsable = !link.startsWith("#") && !/migrations|\/(pull|issues|commit)\//i.test(link);
    return isToGuide && isUsable && URL.canParse(link, url) ? { label, link } : [];
  });
  if (links.length === 0) return [];
  const notes = parse(text, { version })
    .releases.filter((release) => release.version !== null && isInRange(wanted, release.version))
    .map(({ span }) => text.slice(span.start, span.end))
    .join("\n");
  // A link may be defined far from the note that uses it.
  const isUsed = ({ label, link }: (typeof links)[number]): boolean =>
    notes.includes(link) ||
    notes.split(`[${label}]`).some((rest, index) => index > 0 && !rest.startsWith("("));
  return links.filter(isUsed).map(({ link }) => new URL(link, url).href.replace(/#.*/, ""));
}
