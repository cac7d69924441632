/** Ways to give the page a turn. A hidden tab draws no frames and holds timers back, so there they do not wait. */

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
