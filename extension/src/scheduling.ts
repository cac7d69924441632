/** Pauses that let the page respond during long work. A hidden tab holds timers back, so it is not paused. */

export async function nextTask(): Promise<void> {
  if (!document.hidden) await new Promise((resolve) => setTimeout(resolve));
}

export async function nextFrame(): Promise<void> {
  if (document.hidden) return;
  await new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    // In case the tab is hidden meanwhile.
    setTimeout(resolve, 250);
  });
}
