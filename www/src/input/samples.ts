import example from "../../samples/example.md";
import library from "../../samples/library.md";
import loose from "../../samples/loose.md";
import manifests from "../../samples/platform-uses.txt";
import platform from "../../samples/platform.md";
import type { Query } from "../query.js";
import { CODE_BOX, newDoc, NO_WORK, TEXT_BOX, type Box, type Doc, type Work } from "../work.js";
import { SAMPLE_PROJECT, sampleLockfile } from "./sample-update.js";

export interface Sample {
  name: string;
  about: string;
  work: Work;
  query?: Partial<Query>;
}

/** Parsed for the first screen. */
export const EXAMPLE: Doc[] = [newDoc({ role: "changelog", name: "Example", text: example })];

const typed = (box: Box, text: string): Doc => ({ ...box, text, isSample: true });
const workOf = (...docs: Doc[]): Work => ({ ...NO_WORK, docs });
const lockfile = (role: "before" | "after"): Doc =>
  newDoc({ role, name: "package-lock.json", text: sampleLockfile(role), isSample: true });

export const UPDATE_SAMPLE: Sample = {
  name: "Dependency update",
  about: "Two lockfiles and a small project: which packages break which lines?",
  work: { ...workOf(lockfile("before"), lockfile("after")), project: SAMPLE_PROJECT },
  query: { view: "update" },
};

export const SAMPLES: Sample[] = [
  UPDATE_SAMPLE,
  {
    name: "Kubernetes style",
    about: "Urgent notes, SIGs, feature gates and a CVE",
    work: workOf(typed(TEXT_BOX, platform)),
  },
  {
    name: "Upgrade check",
    about: "What breaks these manifests from 2.6 to 2.8?",
    work: workOf(typed(TEXT_BOX, platform), typed(CODE_BOX, manifests)),
    query: { view: "upgrade", from: "2.6.0", to: "2.8.0" },
  },
  {
    name: "Keep a Changelog",
    about: "A library's history, under the usual headings",
    work: workOf(typed(TEXT_BOX, library)),
  },
  {
    name: "Loose notes",
    about: "No headings, so every kind is inferred",
    work: workOf(typed(TEXT_BOX, loose)),
  },
];
