import { readdirSync, readFileSync } from "node:fs";

const manual = readdirSync("docs").flatMap((file) => (file.endsWith(".md") ? [`docs/${file}`] : []));

/** Each page's path and text. */
export const PAGES = ["README.md", "CONTRIBUTING.md", ...manual].map((path) => [
  path,
  readFileSync(path, "utf8"),
]);
