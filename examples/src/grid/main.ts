import { formatTable } from "@statespace/core/report";
import type { Cell } from "@statespace/grid";
import type { MovingAiMap, Scenario } from "@statespace/grid/moving-ai";
import { InputError, sampleFile } from "../input.js";
import { compareWithProgress } from "../progress.js";
import { draw } from "./draw.js";
import { readMap, readScenarios } from "./files.js";

export const FORMS = ["MAP", "MAP SCENARIOS"];

const MAX_SCENARIOS = 10;

type Query = Omit<Scenario, "optimal"> & Partial<Scenario>;

export function main(mapFile?: string, scenarioFile?: string): void {
  const map = readMap(mapFile ?? sampleFile("harbour.map"));
  const file = mapFile === undefined ? sampleFile("harbour.map.scen") : scenarioFile;
  const all: Query[] = file === undefined ? [cornerToCorner(map)] : readScenarios(file, map);
  const queries = evenSample(all.filter(({ blocked }) => blocked === undefined));
  if (queries.length === 0) {
    throw new InputError(`Every scenario in ${file} has a blocked end. Is it for this map?`);
  }
  for (const { from, to, blocked } of all) {
    if (blocked)
      console.log(`${show(from)} to ${show(to)}: skipped, as ${show(blocked)} is blocked`);
  }

  let path: Cell[] = [];
  let expanded = 0;
  for (const { from, to, optimal } of queries) {
    const result = map.gridAt(from).findPath(from, to);
    path = result.status === "found" ? result.path : [];
    expanded += result.stats.expanded;
    const outcome = result.status === "found" ? `cost ${result.cost.toFixed(3)}` : result.status;
    const published = optimal === undefined ? "" : `, expected ${optimal}`;
    console.log(`${show(from)} to ${show(to)}: ${outcome}${published}`);
  }
  console.log(`\n${draw(map, path)}\n`);

  console.log(`findPath expanded ${expanded.toLocaleString("en")} jump points. Cell by cell:\n`);
  const problems = queries.map(({ from, to }) => ({ space: map.gridAt(from).to(to), start: from }));
  console.log(formatTable(compareWithProgress(problems)));
}

function show({ x, y }: Cell): string {
  return `(${x}, ${y})`;
}

/** It ends with the last, which in a published file is the longest. */
function evenSample(queries: Query[]): Query[] {
  const stride = Math.ceil(queries.length / MAX_SCENARIOS);
  return queries.filter((_, i) => (queries.length - 1 - i) % stride === 0);
}

function cornerToCorner({ rows, width }: MovingAiMap): Query {
  const terrain = rows.join("");
  const first = terrain.search(/[.GS]/);
  if (first < 0) throw new InputError("The map has no open land. Mark some cells with a dot.");
  const last = Math.max(...[...".GS"].map((land) => terrain.lastIndexOf(land)));
  const [from, to] = [first, last].map((i) => ({ x: i % width, y: Math.floor(i / width) }));
  return { from, to };
}
