import { MAPS } from "../inputs.js";
import { median, ms, printTable, runScript, times } from "../measure.js";
import type { Probes } from "./upkeep-probe.js";

const COLD_RUNS = 5;

function probe<Name extends keyof Probes>(
  name: Name,
  ...args: Parameters<Probes[Name]>
): ReturnType<Probes[Name]> {
  return runScript("grid/upkeep-probe.js", name, ...args) as ReturnType<Probes[Name]>;
}

/** What a grid costs besides its queries: creating it, changing it, and being large. */
export function gridUpkeep(): void {
  const rows = (Object.keys(MAPS) as (keyof typeof MAPS)[]).map((kind) => {
    const cold = (name: "first" | "firstOfPathfinding"): string =>
      ms(median(Array.from({ length: COLD_RUNS }, () => probe(name, kind))));
    const [alone, changed] = probe("changes", kind);
    return [
      kind,
      cold("first"),
      cold("firstOfPathfinding"),
      ms(alone),
      ms(changed),
      times(changed / alone),
    ];
  });
  printTable("grid-upkeep", [
    ["map", "create and ask once", "by JumpPointFinder", "a query", "a set and a query", "ratio"],
    ...rows,
  ]);
  printTable("grid-upkeep, by size", [
    ["side", "bytes a cell", "a ten-step query", "a set"],
    ...["64", "2048"].map((side) => {
      const { bytes, queryMs, setMs } = probe("size", side);
      return [side, bytes.toFixed(0), ms(queryMs), ms(setMs)];
    }),
  ]);
}
