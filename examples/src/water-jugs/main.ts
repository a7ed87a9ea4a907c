import { bfs, compare } from "@statespace/core";
import { formatTable } from "@statespace/core/report";
import { waterJugs } from "./space.js";

export function main(): void {
  const space = waterJugs(3, 5, 4);
  const result = bfs(space, [0, 0]);

  console.log("Measure 4 litres with jugs of 3 and 5:");
  if (result.status === "found") {
    console.log(result.moves.join(", "));
    console.log(result.path.map(([a, b]) => `(${a} ${b})`).join(" → "));
  }
  console.log(`\n${formatTable(compare(space, [0, 0]))}`);
}
