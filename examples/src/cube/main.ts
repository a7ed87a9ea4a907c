import { aStar, census, type StateSpace } from "@statespace/core";
import { formatTable } from "@statespace/core/report";
import { compareWithProgress, withStatus } from "../progress.js";
import { readScramble, SOLVED, turned } from "./cube.js";
import { cubeSpace } from "./space.js";

export const FORMS = ["TURNS...", "count"];

const SAMPLE = "F2 D' R U2 L' B U' F R2 D B' L2 U R'";

export function main(...words: string[]): void {
  if (words.join() === "count") return countPositions(cubeSpace().space);
  const scramble = readScramble(words.length > 0 ? words.join(" ") : SAMPLE);
  const { space, stateOf } = cubeSpace();
  const start = stateOf(scramble.reduce(turned, SOLVED));

  const result = aStar(space, start);
  console.log(`Scramble: ${scramble.join(" ")}`);
  if (result.status === "found") {
    const turns = result.moves.join(" ") || "none is needed";
    console.log(`Solution: ${turns} (${result.cost} ${result.cost === 1 ? "turn" : "turns"})\n`);
  }
  const strategies = [
    "bidirectionalBfs",
    "aStar",
    "bidirectionalAStar",
    "idaStar",
    "greedy",
  ] as const;
  console.log(formatTable(compareWithProgress([{ space, start }], { strategies })));
}

function countPositions(space: StateSpace<number>): void {
  const format = (count: number): string => count.toLocaleString("en-US");
  const { size, layerSizes } = withStatus((show) =>
    census(space, 0, { onProgress: ({ stored }) => show(`${format(stored)} positions`) }),
  );
  console.log("turns  positions");
  layerSizes.forEach((count, turns) => {
    console.log(String(turns).padStart(5), format(count).padStart(10));
  });
  console.log(
    `\nEach of the ${format(size)} positions takes at most ${layerSizes.length - 1} turns.`,
  );
}
