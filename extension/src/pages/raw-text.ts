/** The extension's only request: the text of the file being viewed, when the page does not hold it. */

/** React may yet put the text on the page, which saves the request. In milliseconds. */
const GRACE = 400;
const TIMEOUT = 30_000;

let latest: { url: string; state: "waiting" | "due" | "fetching"; result?: string | Error } | undefined;

/** Gives null until the text is here, and calls `retry` when there is more to do. */
export function rawText(url: string, retry: () => void): string | null {
  const file = latest?.url === url ? latest : undefined;
  if (!file) {
    const waiting: typeof latest = (latest = { url, state: "waiting" });
    setTimeout(() => {
      waiting.state = "due";
      retry();
    }, GRACE);
  } else if (file.state === "due") {
    file.state = "fetching";
    void download(url).then((result) => {
      file.result = result;
      retry();
    });
  }
  if (file?.result instanceof Error) throw file.result;
  return file?.result ?? null;
}

async function download(url: string): Promise<string | Error> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT) });
    // A sign-in page comes with status 200 too.
    const isText = response.ok && !response.headers.get("content-type")?.includes("html");
    return isText ? await response.text() : new Error("GitHub did not send the file's text");
  } catch {
    return new Error("the file's text could not be fetched");
  }
}
