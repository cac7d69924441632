function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const clocks = [() => performance.now(), ...(typeof process === "object" ? [processorMs] : [])];

/**
 * Starts timing, and returns a function that gives the milliseconds so far. Other programs inflate the wall
 * clock, and the engine's own threads the processor's time, so in Node this is the lesser of the two.
 */
export function stopwatch(): () => number {
  const started = clocks.map((clock) => ({ clock, start: clock() }));
  return () => Math.min(...started.map(({ clock, start }) => clock() - start));
}
