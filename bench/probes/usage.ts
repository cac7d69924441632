/** Searches a made-up repository of as many files as the argument says, for three changelogs' notes. */

import { upgrade } from "changelens";

import { kubernetesSeries } from "../generate.js";
import { repository } from "../repository.js";
import { stopwatch } from "../stopwatch.js";

export interface Reading {
  bytes: number;
  notes: number;
  places: number;
  ms: number;
  /** The whole process at its largest, with the files. */
  peak: number;
}

const sources = [30, 31, 32].map(kubernetesSeries);
const uses = repository(Number(process.argv[2]));
const elapsed = stopwatch();
const { entries } = upgrade(sources, { dependency: "kubernetes", uses });
const reading: Reading = {
  ms: elapsed(),
  bytes: uses.reduce((sum, file) => sum + file.text.length, 0),
  notes: entries.length,
  places: entries.reduce((sum, entry) => sum + entry.places.length, 0),
  peak: process.resourceUsage().maxRSS * 1024,
};
console.log(JSON.stringify(reading));
