import { useLayoutEffect, useState } from "preact/hooks";

import { openDropped, type Destination } from "../input/files.js";
import { droppedItems } from "../input/folders.js";

const hasFiles = ({ dataTransfer }: DragEvent): boolean => !!dataTransfer?.types.includes("Files");

/** The handlers of an element that takes dropped files. The innermost such element gets them. */
export function dropTarget(to: Destination) {
  return {
    onDragOver: (event: DragEvent): void => {
      if (hasFiles(event)) event.preventDefault();
    },
    onDrop: (event: DragEvent): void => {
      if (!event.dataTransfer || !hasFiles(event) || event.defaultPrevented) return;
      event.preventDefault();
      openDropped(droppedItems(event.dataTransfer), to);
    },
  };
}

/** Takes files and folders dropped anywhere on the page, unless a panel has already taken them. */
export function DropZone({ to }: { to: Destination }) {
  const [dragging, setDragging] = useState(false);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { onDragOver, onDrop } = dropTarget(to);
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void): void =>
      addEventListener(type, handle, { signal: listening.signal });
    on("dragover", (event) => {
      setDragging(hasFiles(event) && !event.defaultPrevented);
      onDragOver(event);
    });
    on("dragleave", (event) => event.relatedTarget ?? setDragging(false));
    on("drop", (event) => {
      setDragging(false);
      onDrop(event);
    });
    return () => listening.abort();
  }, [to.package]);

  return dragging && <div class="drop-zone">Drop changelogs, lockfiles or your project's folder</div>;
}
