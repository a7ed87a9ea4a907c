import { strategies } from "@statespace/core";
import { formatTable } from "@statespace/core/report";
import { primeGraph, primePath, primeSpace } from "@statespace/prime-path";
import { compareWithProgress } from "../progress.js";
import { graphologySearch } from "./peer.js";

/** A pair of each length from 3 to 9 digits. */
const LONGER_AND_LONGER = [
  [389, 761],
  [1033, 8179],
  [42379, 38333],
  [966191, 758299],
  [6951143, 1685221],
  [71861939, 28347503],
  [968464537, 575853391],
];
const MAX_EXPANSIONS = 100_000;

export function main(): void {
  console.log("Primes expanded, as the ladders grow:\n");
  const names = ["bfs", "bidirectionalBfs", "aStar", "bidirectionalAStar"] as const;
  const printRow = (cells: unknown[]): void =>
    console.log(cells.map((cell, i) => String(cell).padStart(i === 0 ? 6 : 20)).join(""));
  printRow(["digits", ...names]);
  for (const [from, to] of LONGER_AND_LONGER) {
    const cells = names.map((strategy) => {
      const { status, stats } = primePath(from, to, { strategy, maxExpansions: MAX_EXPANSIONS });
      return `${status === "stopped" ? "over " : ""}${stats.expanded.toLocaleString("en-US")}`;
    });
    printRow([String(from).length, ...cells]);
  }

  console.log("\n100 four-digit ladders, beside graphology-shortest-path on the exported graph:\n");
  const graph = primeGraph({ digits: 4 });
  const primes = graph.nodes().map(Number);
  const problems = primes.slice(0, 100).map((start, i) => ({
    space: primeSpace(primes[(37 * i + 500) % primes.length]),
    start,
  }));
  const peer = { name: "graphology-shortest-path", search: graphologySearch(graph) };
  console.log(
    formatTable(
      compareWithProgress(problems, { strategies: [...Object.values(strategies), peer] }),
    ),
  );
}
