/** The extension's only request: the text of the file being viewed, when the page does not hold it. */

/** The wait before each try, in milliseconds. During the first, React may yet put the text on the page. */
const WAITS = [400, 3000, 15_000];
const TIMEOUT = 30_000;

interface Download {
  url: string;
  tries: number;
  isDue: boolean;
  result?: string | Error;
}

let latest: Download | undefined;

/** Gives null until the text is here, and calls `retry` when there is more to do. */
export function rawText(url: string, retry: () => void): string | null {
  const file = latest?.url === url ? latest : schedule((latest = { url, tries: 0, isDue: false }), retry);
  if (file.isDue) {
    file.isDue = false;
    void download(url).then((result) => {
      file.result = result;
      if (result instanceof Error) schedule(file, retry);
      retry();
    });
  }
  if (file.result instanceof Error) throw file.result;
  return file.result ?? null;
}

/** Lets the next reading start afresh, after a download that failed. */
export function forgetFailure(): void {
  if (latest?.result instanceof Error) latest = undefined;
}

function schedule(file: Download, retry: () => void): Download {
  const wait = WAITS[file.tries++];
  if (wait === undefined) return file;
  setTimeout(() => {
    file.isDue = true;
    retry();
  }, wait);
  return file;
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
