// Runs the guide's tables, cell by cell, against the libraries that they name.
import { readFileSync } from "node:fs";
import * as ours from "@statespace/core";
import { fromGraphology } from "@statespace/core/graphology";
import fc from "fast-check";
import { DirectedGraph, UndirectedGraph } from "graphology";
import theirs from "graphology-shortest-path";
import theirAStar from "a-star";
import { expect, test } from "vitest";
import { SEED } from "./support/graphs.ts";

const GUIDE = readFileSync(new URL("../../../docs/guides/moving-over.md", import.meta.url), "utf8");
const ROWS = GUIDE.split("## From graphology-shortest-path")[1]
  .split("\n## ")[0]
  .match(/^\| `.*/gm)
  .map((row) => row.match(/(?<=\| `)[^`]+/g));

const evaluate = (code, scope) =>
  new Function(...Object.keys(scope), `return ${code}`)(...Object.values(scope));

const node = fc.nat(5).map(String);
const graphs = fc
  .tuple(
    fc.boolean(),
    fc.array(fc.tuple(node, node, fc.integer({ min: 1, max: 9 })), { maxLength: 14, size: "max" }),
  )
  .map(([isDirected, edges]) => {
    const graph = isDirected ? new DirectedGraph() : new UndirectedGraph();
    for (const key of "012345") graph.addNode(key);
    for (const [a, b, km] of edges) if (a !== b) graph.mergeEdge(a, b, { km, weight: 10 - km });
    return graph;
  });

/** The cost of a path, by the graph itself, which throws if the path does not follow its edges. */
const costOf = (graph, path, weight) =>
  path
    .slice(1)
    .map((to, i) => graph.getEdgeAttributes(path[i], to)[weight] ?? 1)
    .reduce((sum, cost) => sum + cost, 0);

test.each(ROWS)("%s", (there, options, here) => {
  fc.assert(
    fc.property(
      graphs,
      node,
      node,
      fc.integer({ min: 1, max: 15 }),
      (graph, source, end, cutoff) => {
        const target = there.includes("target") ? end : null;
        const heuristic = (from, to) => Number(from !== to);
        const path = theirs.bidirectional(graph, source, end) ?? [source];
        const scope = { graph, source, target, node: end, weight: "km", heuristic, cutoff, path };
        const space = fromGraphology(graph, target, evaluate(options, scope));
        // Equally good paths may differ, so a path is held to its ends and its cost.
        const weight = /^(dijkstra|astar)/.test(there) ? "km" : null;
        const essence = (answer) =>
          Array.isArray(answer) && !there.startsWith("edgePath")
            ? [answer[0], answer.at(-1), costOf(graph, answer, weight)]
            : (answer ?? null);
        expect(essence(evaluate(here, { ...ours, ...scope, space }))).toEqual(
          essence(evaluate(there, { ...theirs, ...scope })),
        );
      },
    ),
    { ...SEED, numRuns: 200 },
  );
});

test("a-star's options and outcomes are ours under other names", () => {
  const statuses = { success: "found", noPath: "unreachable", timeout: "stopped" };
  const line = (end, target) => ({
    neighbors: (n) => (n < end ? [n + 1] : []),
    goal: (n) => n === target,
    key: String,
    cost: () => 2,
    heuristic: (n) => Math.abs(target - n),
  });
  for (const [space, timeout] of [[line(9, 5)], [line(3, 5)], [line(Infinity, -1), 5]]) {
    const { neighbors: neighbor, goal: isEnd, key: hash, cost: distance, heuristic } = space;
    const expected = theirAStar({ start: 0, neighbor, isEnd, hash, distance, heuristic, timeout });
    const { status, path, closest } = ours.aStar(space, 0, { timeoutMs: timeout });
    expect([status, path ?? closest.path]).toEqual([statuses[expected.status], expected.path]);
  }
});

test('a null weight means "weight" there, and 1 here', () => {
  const graph = new DirectedGraph();
  graph.mergeEdge("S", "G", { weight: 9 });
  graph.mergeEdge("S", "A", { weight: 1 });
  graph.mergeEdge("A", "G", { weight: 1 });
  const pathWith = (options) => ours.dijkstra(fromGraphology(graph, "G", options), "S").path;
  expect(theirs.dijkstra.bidirectional(graph, "S", "G", null)).toEqual(pathWith({}));
  expect(theirs.astar.bidirectional(graph, "S", "G", null)).toEqual(pathWith({}));
  expect([pathWith({}).join(""), pathWith({ weight: null }).join("")]).toEqual(["SAG", "SG"]);
});
