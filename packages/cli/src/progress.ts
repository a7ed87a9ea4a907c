export function formatCount(count: number): string {
  // The first use of a locale takes 20 ms.
  return Number.isInteger(count) && count < 1000 ? String(count) : count.toLocaleString("en-US");
}

export function formatDuration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** The end of a progress line, from the pace so far. It is empty until something is done. */
export function timeLeft(done: number, total: number, elapsedMs: number): string {
  return done > 0 ? `, about ${formatDuration((elapsedMs * (total - done)) / done)} left` : "";
}

/** To the microsecond, so that 1.1 seconds are 1,100 ms and no more. */
export function millisecondsOf(seconds: number | undefined): number | undefined {
  return seconds === undefined ? undefined : Math.round(seconds * 1e6) / 1000;
}
