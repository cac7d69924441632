import example from "../../samples/example.md";
import library from "../../samples/library.md";
import loose from "../../samples/loose.md";
import platform from "../../samples/platform.md";
import manifests from "../../samples/platform-uses.txt";
import type { Doc } from "../model.js";
import type { Query } from "../query.js";

export interface Sample {
  name: string;
  about: string;
  text: string;
  query?: Partial<Query>;
  uses?: string;
}

/** Parsed for the first screen. */
export const EXAMPLE: Doc[] = [{ id: -1, name: "Example", text: example }];

export const SAMPLES: Sample[] = [
  { name: "Kubernetes style", about: "Urgent notes, SIGs, feature gates and a CVE", text: platform },
  {
    name: "Upgrade check",
    about: "What breaks these manifests from 2.6 to 2.8?",
    text: platform,
    query: { view: "upgrade", from: "2.6.0", to: "2.8.0" },
    uses: manifests,
  },
  { name: "Keep a Changelog", about: "A library's history, under the usual headings", text: library },
  { name: "Loose notes", about: "No headings, so every kind is inferred", text: loose },
];
