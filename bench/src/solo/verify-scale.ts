import { ms, printTable, runScript } from "../measure.js";

const SIZES = new Map([
  [6, 50_816],
  [8, 1_745_408],
]);

export function verifyScale(): void {
  const rows = [...SIZES].map(([managers, expected]) => {
    const probe = runScript("solo/verify-probe.js", managers) as Record<string, number | string>;
    const [size, generated, elapsedMs, peakMb] = ["size", "generated", "elapsedMs", "peakMb"].map(
      (name) => Number(probe[name]),
    );
    if (probe.status !== "holds" || size !== expected)
      throw new Error(`verify was wrong for ${managers} managers.`);
    return [
      String(managers),
      String(size),
      ms(elapsedMs),
      `${((1e6 * elapsedMs) / generated).toFixed(0)} ns`,
      `${peakMb.toFixed(0)} MB`,
    ];
  });
  printTable("verify-scale: always, on two-phase commit", [
    ["managers", "states", "time", "a move", "peak"],
    ...rows,
  ]);
}
