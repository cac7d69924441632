import { useEffect, useState } from "preact/hooks";

/** Takes files dropped anywhere on the page, unless a field has already taken them. */
export function DropZone({ onFiles }: { onFiles: (files: File[]) => void }) {
  const [dragging, setDragging] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void): void =>
      addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && handle(event), {
        signal: listening.signal,
      });
    on("dragover", (event) => {
      setDragging(!event.defaultPrevented);
      event.preventDefault();
    });
    on("dragleave", (event) => event.relatedTarget ?? setDragging(false));
    on("drop", (event) => {
      setDragging(false);
      if (!event.defaultPrevented) onFiles([...(event.dataTransfer?.files ?? [])]);
      event.preventDefault();
    });
    return () => listening.abort();
  }, [onFiles]);

  return dragging && <div class="drop-zone">Drop changelogs to read them</div>;
}
