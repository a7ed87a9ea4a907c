import { aStar, compare } from "@statespace/core";
import { formatTable } from "@statespace/core/report";
import { InputError, sampleFile } from "../input.js";
import { readMap, readScenarios, type Scenario } from "./moving-ai.js";
import type { Grid } from "./space.js";

export const FORMS = ["MAP", "MAP SCENARIOS"];

const MAX_SCENARIOS = 10;
const MAX_COLUMNS = 100;

export function main(mapFile?: string, scenarioFile?: string): void {
  const grid = readMap(mapFile ?? sampleFile("harbour.map"));
  const file = mapFile === undefined ? sampleFile("harbour.map.scen") : scenarioFile;
  const all = file === undefined ? [cornerToCorner(grid)] : readScenarios(file, grid);
  const stride = Math.ceil(all.length / MAX_SCENARIOS);
  const scenarios = all.filter((_, i) => (all.length - 1 - i) % stride === 0);

  let path: number[] = [];
  for (const { from, to, optimal } of scenarios) {
    const result = aStar(grid.to(to), from);
    path = result.status === "found" ? result.path : [];
    const [start, end] = [from, to].map(
      (cell) => `(${cell % grid.width}, ${Math.floor(cell / grid.width)})`,
    );
    const outcome = result.status === "found" ? `cost ${result.cost.toFixed(3)}` : result.status;
    console.log(
      `${start} to ${end}: ${outcome}${optimal === undefined ? "" : `, expected ${optimal}`}`,
    );
  }
  console.log(`\n${draw(grid, path)}\n`);
  console.log(
    formatTable(compare(scenarios.map(({ from, to }) => ({ space: grid.to(to), start: from })))),
  );
}

function cornerToCorner(grid: Grid): Scenario {
  const terrain = grid.rows.join("");
  const from = terrain.search(/[.GS]/);
  if (from < 0) throw new InputError("The map has no open land. Mark some cells with a dot.");
  return { from, to: Math.max(...[...".GS"].map((land) => terrain.lastIndexOf(land))) };
}

/** A large map is shrunk, to one cell of each block unless the path crosses it. */
function draw({ rows, width }: Grid, path: number[]): string {
  const across = Math.ceil(width / MAX_COLUMNS);
  const down = across === 1 ? 1 : 2 * across;
  const picture: string[][] = rows
    .filter((_, y) => y % down === 0)
    .map((row) =>
      [...row]
        .filter((_, x) => x % across === 0)
        .map((c) => (c === "W" ? "~" : ".GS".includes(c) ? " " : "#")),
    );
  const mark = (cell: number, symbol: string): void => {
    picture[Math.floor(cell / width / down)][Math.floor((cell % width) / across)] = symbol;
  };
  path.forEach((cell) => mark(cell, "•"));
  if (path.length > 0) [path[0], path[path.length - 1]].forEach((cell, i) => mark(cell, "AB"[i]));
  return picture.map((row) => row.join("")).join("\n");
}
