/// <reference types="chrome" />

/** A style sheet that a script imports is bundled as its text. */
declare module "*.css" {
  const text: string;
  export default text;
}
