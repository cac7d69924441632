import type { Changelog } from "changelens";
import { init, parse } from "changelens/slim";

export const changelog: Promise<Changelog> = init(fetch("changelens.wasm")).then(() => parse(""));

// @ts-expect-error The binary is required.
void init();
