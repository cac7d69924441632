/** The binary, which tools/build-package.ts supplies. */
declare const base64: string;
export default base64;
