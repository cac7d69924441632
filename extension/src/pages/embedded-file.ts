/** The JSON that GitHub embeds in a file's page, in its shapes of 2025 and 2026. */

import type { Address } from "./types.js";

const SCRIPT = 'script[data-target="react-app.embeddedData"]';

interface Blob {
  rawLines?: unknown;
  truncated?: boolean;
  richTextTruncated?: boolean;
}

interface Layout {
  path?: string;
  refInfo?: { name?: string };
  blob?: Blob;
}

interface Payload extends Layout {
  codeViewBlobLayoutRoute?: Layout;
  codeViewBlobRoute?: Blob;
  "codeViewBlobLayoutRoute.StyledBlob"?: Blob;
}

interface EmbeddedFile {
  /** The path, after the ref where that is given. */
  location: string;
  text: string | undefined;
  isTextCut: boolean;
  isPreviewCut: boolean;
}

const parsed = new WeakMap<Element, EmbeddedFile | undefined>();

/** The JSON is left as it was by soft navigation, so it counts only if it names the file in the address. */
export function embeddedFile({ rest }: Address): EmbeddedFile | undefined {
  const script = document.querySelector(SCRIPT);
  if (!script) return undefined;
  if (!parsed.has(script)) parsed.set(script, read(script));
  const file = parsed.get(script);
  return file && `/${rest.join("/")}`.endsWith(`/${file.location}`) ? file : undefined;
}

function read(script: Element): EmbeddedFile | undefined {
  try {
    const { payload } = JSON.parse(script.textContent ?? "") as { payload: Payload };
    const { path, refInfo, blob } = payload.codeViewBlobLayoutRoute ?? payload;
    const lines = (payload["codeViewBlobLayoutRoute.StyledBlob"] ?? blob)?.rawLines;
    return {
      location: refInfo?.name ? `${refInfo.name}/${path}` : `${path}`,
      text: Array.isArray(lines) ? lines.join("\n") : undefined,
      isTextCut: blob?.truncated === true,
      isPreviewCut: (payload.codeViewBlobRoute ?? blob)?.richTextTruncated === true,
    };
  } catch {
    return undefined;
  }
}
