import { deepStrictEqual, strictEqual } from "node:assert";
import { bidirectionalAStar, createRouter, loadRouter, startFrom } from "@statespace/core";
import type { Router, SearchResult } from "@statespace/core";
import { fromGraphology } from "@statespace/core/graphology";
import { DATA, generateRoads, loadRoads, randomPairs } from "../inputs.js";
import { median, ms, printTable, time, times } from "../measure.js";

const SIDES = [187, 592];
const QUERIES = 1000;
const CHECKED = 50;
const MATRIX_SIDE = 100;

type Roads = ReturnType<typeof loadRoads>;

const medianTime = (action: () => unknown): number => median([0, 1, 2].map(() => time(action)));
const costOf = (result: SearchResult<string>): number =>
  result.status === "found" ? result.cost : Infinity;

/** The router in Rome, and on generated streets of ten and a hundred times that size. */
export function routerScale(): void {
  const rome = measure(loadRoads(), DATA === undefined ? "" : " (Rome)");
  const rows = [rome, ...SIDES.map((side) => measure(generateRoads(side), ""))];
  printTable("router-scale", [
    ["nodes", "preparation", "a route", "bidirectionalAStar", "gain"],
    ...rows.map((row) => row.routes),
  ]);
  printTable("router-scale: tables and saving", [
    ["nodes", "100 × 100 matrix", "10,000 routes", "gain", "bytes", "loadRouter", "gain"],
    ...rows.map((row) => row.service),
  ]);
}

function measure(graph: Roads, note: string): { routes: string[]; service: string[] } {
  const to = (target: string | null): ReturnType<typeof fromGraphology> =>
    fromGraphology(graph, target, { weight: "metres" });
  const starts = startFrom(graph.nodes());
  const pairs = randomPairs(graph.nodes(), QUERIES);
  const { route, stats, toBytes } = createRouter(to(null), starts);
  const routeMs = medianTime(() => pairs.forEach((pair) => route(...pair))) / QUERIES;
  let searchMs = 0;
  for (const [from, target] of pairs.slice(0, CHECKED)) {
    const expected = bidirectionalAStar(to(target), from);
    strictEqual(costOf(route(from, target)), costOf(expected));
    searchMs += expected.stats.elapsedMs / CHECKED;
  }

  const bytes = toBytes();
  let loaded!: Router<string>;
  const loadMs = medianTime(() => (loaded = loadRouter(to(null), starts, bytes)));

  // The loaded router's table is held to the routes of the prepared one.
  const [froms, tos] = [0, 1].map((end) => pairs.slice(0, MATRIX_SIDE).map((pair) => pair[end]));
  let table: number[][] = [];
  const tableMs = time(() => (table = froms.map((a) => tos.map((b) => costOf(route(a, b))))));
  deepStrictEqual(loaded.matrix(froms, tos), table);
  const matrixMs = medianTime(() => loaded.matrix(froms, tos));

  const nodes = graph.order.toLocaleString("en-US") + note;
  const size = `${(bytes.length / 1e6).toFixed(1)} MB`;
  const tables = [ms(matrixMs), ms(tableMs), times(tableMs / matrixMs)];
  return {
    routes: [nodes, ms(stats.elapsedMs), ms(routeMs), ms(searchMs), times(searchMs / routeMs)],
    service: [nodes, ...tables, size, ms(loadMs), times(stats.elapsedMs / loadMs)],
  };
}
