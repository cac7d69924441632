/** `changelens/deps`: what changed between two lockfiles. It runs in a browser, and loads no WebAssembly. */

export type { SourceFile } from "../upgrade-types.js";
export { compareLockfiles } from "./compare.js";
export { dependencyFileType } from "./recognise.js";
export type { Ecosystem, PackageChange } from "./types.js";
