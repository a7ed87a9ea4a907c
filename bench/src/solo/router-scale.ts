import { strictEqual } from "node:assert";
import { bidirectionalAStar, createRouter, startFrom } from "@statespace/core";
import { fromGraphology } from "@statespace/core/graphology";
import { generateRoads, randomPairs } from "../inputs.js";
import { median, ms, printTable, time, times } from "../measure.js";

const SIDES = [187, 592];
const QUERIES = 1000;
const CHECKED = 50;

/** The router on generated streets of ten and a hundred times the size of Rome. */
export function routerScale(): void {
  const rows = SIDES.map((side) => {
    const graph = generateRoads(side);
    const to = (target: string | null): ReturnType<typeof fromGraphology> =>
      fromGraphology(graph, target, { weight: "metres" });
    const pairs = randomPairs(graph.nodes(), QUERIES);
    const { route, stats } = createRouter(to(null), startFrom(graph.nodes()));
    const routeMs =
      median([0, 1, 2].map(() => time(() => pairs.forEach((pair) => route(...pair))))) / QUERIES;
    let searchMs = 0;
    for (const [from, target] of pairs.slice(0, CHECKED)) {
      const results = [bidirectionalAStar(to(target), from), route(from, target)];
      const [expected, actual] = results.map((result) => result.status === "found" && result.cost);
      strictEqual(actual, expected);
      searchMs += results[0].stats.elapsedMs / CHECKED;
    }
    return [
      graph.order.toLocaleString("en-US"),
      ms(stats.elapsedMs),
      ms(routeMs),
      ms(searchMs),
      times(searchMs / routeMs),
    ];
  });
  printTable("router-scale", [
    ["nodes", "preparation", "a route", "bidirectionalAStar", "gain"],
    ...rows,
  ]);
}
