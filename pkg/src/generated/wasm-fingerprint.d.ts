/** The name of a custom section that this build's changelens.wasm alone has. */
declare const fingerprint: string;
export default fingerprint;
