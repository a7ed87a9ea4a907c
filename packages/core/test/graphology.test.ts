import {
  cheapestPaths,
  checkSpace,
  deriveSpace,
  dijkstra,
  reverseSpace,
  explore,
  movesOf,
  strategies,
} from "@statespace/core";
import { fromGraphology, toGraphology } from "@statespace/core/graphology";
import fc from "fast-check";
import { DirectedGraph, MultiGraph } from "graphology";
import gexf from "graphology-gexf";
import { describe, expect, test, vi } from "vitest";
import {
  allDistances,
  endless,
  errorOf,
  KEY_KINDS,
  moveCost,
  problems,
  SEED,
  spaceOf,
} from "./support/graphs.ts";

function triangle() {
  const graph = new DirectedGraph();
  graph.mergeEdgeWithKey("ab", "a", "b", { weight: 1, km: 5 });
  graph.mergeEdgeWithKey("bc", "b", "c", { weight: 1, km: 5 });
  graph.mergeEdgeWithKey("ac", "a", "c", { weight: 3, km: 7 });
  return graph;
}

describe("fromGraphology", () => {
  test("a copy of the space follows its own neighbors or cost, and a graph that grows", () => {
    const graph = triangle();
    const space = fromGraphology(graph, "c");
    const neighbors = (node) => space.neighbors(node).filter((next) => next !== "b");
    const detour = { ...space, neighbors };
    expect(dijkstra(detour, "a").path).toEqual(["a", "c"]);
    expect(strategies.bidirectionalAStar({ ...space, cost: () => 4 }, "a").cost).toBe(4);
    graph.mergeEdge("a", "d");
    graph.mergeEdge("d", "c");
    expect(dijkstra(detour, "a").path).toEqual(["a", "d", "c"]);
  });

  const node = fc.nat(4).map(String);
  const weight = fc.nat(9);
  const onEdge = (change) => (graph, a, _b, w) =>
    graph.size > 0 && change(graph, graph.edges()[a % graph.size], w);
  const addDirected = (graph, a, b, w) => graph.addDirectedEdge(a, b, { weight: w });
  const addUndirected = (graph, a, b, w) => graph.addUndirectedEdge(a, b, { weight: w });
  const changes = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(addDirected, addUndirected) },
    {
      weight: 6,
      arbitrary: fc.constantFrom(
        onEdge((graph, edge) => graph.dropEdge(edge)),
        onEdge((graph, edge, w) => graph.setEdgeAttribute(edge, "weight", w)),
        onEdge((graph, edge, w) => (graph.getEdgeAttributes(edge).weight = w)),
        onEdge((graph, edge, w) => graph.replaceEdgeAttributes(edge, { weight: w })),
        onEdge((graph, edge, w) => graph.updateEdgeAttributes(edge, () => ({ weight: w }))),
        (graph, _a, _b, w) => graph.updateEachEdgeAttributes(() => ({ weight: w })),
        onEdge((graph, last, w) => {
          const updater = (edge) => (edge === last ? expect.fail("halfway") : { weight: w });
          expect(() => graph.updateEachEdgeAttributes(updater)).toThrow("halfway");
        }),
        (graph, a) => graph.dropNode(a),
        (graph, ...args) => addDirected(graph.removeAllListeners(), ...args),
      ),
    },
    {
      weight: 1,
      arbitrary: fc.constantFrom(
        (graph) => graph.clearEdges(),
        (graph) => graph.clear(),
      ),
    },
  );

  test("agrees with Floyd-Warshall on a mixed multigraph, after every change to it", () => {
    fc.assert(
      fc.property(
        fc.array(fc.tuple(changes, node, node, weight), { minLength: 25, maxLength: 40 }),
        fc.record({
          ignoreDirection: fc.boolean(),
          hidden: fc.option(weight),
          isCopy: fc.boolean(),
        }),
        (steps, { ignoreDirection, hidden, isCopy }) => {
          const graph = new MultiGraph();
          const addNodes = () => [..."01234"].forEach((key) => graph.mergeNode(key));
          addNodes();
          const filter = hidden === null ? undefined : (_edge, { weight }) => weight !== hidden;
          const original = fromGraphology(graph, "4", { ignoreDirection, filter });
          const space = isCopy ? { ...original } : original;
          for (const [change, ...args] of steps) {
            change(graph, ...args);
            addNodes();
            const arcs = graph
              .mapEdges((_edge, { weight }, a, b, _a, _b, both) => [
                [+a, +b, weight],
                ...(both || ignoreDirection ? [[+b, +a, weight]] : []),
              ])
              .flat()
              .filter(([, , weight]) => weight !== hidden);
            const expected = allDistances(5, arcs)[0][4];
            for (const name of ["dijkstra", "bidirectionalAStar", "idaStar"]) {
              const { cost = Infinity, path = [] } = strategies[name](space, "0");
              expect(cost).toBe(expected);
              const weights = movesOf(space, path).map((edge) =>
                graph.getEdgeAttribute(edge, "weight"),
              );
              expect(weights).toEqual(path.slice(1).map((to, i) => moveCost(arcs, +path[i], +to)));
            }
          }
          expect(checkSpace(space, "0").problems).toEqual([]);
        },
      ),
      { ...SEED, numRuns: 100 },
    );
  });

  test.each([
    [undefined, 2],
    ["km", 7],
    [null, 1],
    [(edge, { km }, source, target) => (edge === source + target ? km * km : NaN), 49],
  ])("takes the weight %s", (weight, cost) => {
    expect(dijkstra(fromGraphology(triangle(), "c", { weight }), "a").cost).toBe(cost);
  });

  test("passes the target to the heuristic", () => {
    const space = fromGraphology(triangle(), "c", {
      heuristic: (node, target) => Number(node !== target),
    });
    expect([..."abc"].map(space.heuristic)).toEqual([1, 1, 0]);
    expect([...cheapestPaths(space, "a")].map(({ cost }) => cost)).toEqual([2, 3]);
  });

  test("reads the structure once for many queries", () => {
    const graph = triangle();
    dijkstra(fromGraphology(graph, "c"), "a");
    graph.outboundEdges = () => expect.unreachable();
    expect(dijkstra(fromGraphology(graph, "b"), "a").cost).toBe(1);
    expect(graph.listenerCount("edgeAdded")).toBe(1);
  });

  test("is plain data: a copy has every member, and reading one calls nothing", () => {
    const space = fromGraphology(triangle(), "c");
    for (const member of Object.values(Object.getOwnPropertyDescriptors(space)))
      expect(member).toMatchObject({ enumerable: true, writable: true });
    expect({ ...space }.edges).toBeTypeOf("function");
  });

  test("an edit makes it read again only the ends of the edge", () => {
    const graph = new DirectedGraph();
    for (let n = 0; n < 100; n++) graph.mergeEdgeWithKey(n, n, n + 1);
    const costToEnd = () => dijkstra(fromGraphology(graph, "100"), "0").cost;
    costToEnd();
    const reads = vi.spyOn(graph, "outboundEdges");
    graph.updateEdgeAttributes("7", () => ({ weight: 3 }));
    graph.addEdge("50", "52");
    expect([costToEnd(), reads.mock.calls.flat()]).toEqual([101, ["7", "8", "50", "52"]]);
  });

  test.each([
    ["clear", (graph) => graph.clear()],
    ["clear and import", (graph, saved) => (graph.clear(), graph.import(saved))],
    ["dropNode", (graph) => ["b", "z"].forEach((node) => graph.dropNode(node))],
    [
      "a long churn",
      (graph) => {
        for (let n = 0; n < 3000; n++) {
          dijkstra(fromGraphology(graph, graph.addNode(n)), String(n));
          graph.dropNode(n);
        }
      },
    ],
  ])("a result outlives %s", (_name, change) => {
    const graph = triangle();
    graph.addNode("z");
    const reach = explore(fromGraphology(graph, null), "a");
    change(graph, graph.export());
    if (graph.order > 0) explore(fromGraphology(graph, null), "c");
    expect([..."abcz"].map((node) => reach.distanceTo(node))).toEqual([0, 1, 2, undefined]);
    expect(reach.pathTo("c")).toEqual([..."abc"]);
  });

  test("reads a graph that keeps its edges otherwise than graphology does", () => {
    const graph = triangle();
    const facade = new Proxy(graph, {
      get: (_, name) =>
        name === "_edges" ? undefined : (graph[name]?.bind?.(graph) ?? graph[name]),
    });
    const space = fromGraphology(facade, "c", { filter: (_e, _a, from, to) => from < to });
    expect(dijkstra(space, "a").cost).toBe(2);
    graph.replaceEdgeAttributes("ab", { weight: 9 });
    expect(dijkstra(space, "a").cost).toBe(3);
  });

  test.each(Object.keys(strategies))("%s takes no target, and names a missing start", (name) => {
    const graph = triangle();
    expect(strategies[name](fromGraphology(graph, null), "a").status).toBe("unreachable");
    expect(() => strategies[name](fromGraphology(graph, "a"), "z")).toThrow('no node "z"');
    expect(() => fromGraphology(graph)).toThrow("null for none");
  });

  test.each(["directed", "undirected"])("a derived space tells %s parallel edges apart", (type) => {
    const graph = new MultiGraph({ type });
    graph.mergeEdgeWithKey("chop", "S", "A", { weight: 4 });
    graph.mergeEdgeWithKey("gather", "S", "A", { weight: 8 });
    graph.mergeEdgeWithKey("sell", "A", "G", { weight: 1 });
    const space = deriveSpace(fromGraphology(graph, "G"), {
      allows: (_from, _to, edge) => edge !== "chop",
    });
    for (const search of [dijkstra, strategies.bidirectionalAStar]) {
      const { cost, path } = search(space, "S");
      expect([cost, movesOf(space, path)]).toEqual([9, ["gather", "sell"]]);
    }
    expect(explore(reverseSpace(space), "G").distanceTo("S")).toBe(9);
    expect(checkSpace(space, "S").problems).toEqual([]);
    expect(toGraphology(space, "S").nodes()).toEqual([..."SAG"]);
    graph.mergeEdge("S", "new");
    graph.mergeEdge("new", "G");
    expect(dijkstra(space, "S").path).toEqual(["S", "new", "G"]);
  });

  test("is up to date inside a listener that was added before it", () => {
    const graph = triangle();
    const costs = [];
    const query = () => costs.push(dijkstra(fromGraphology(graph, "c"), "a").cost);
    graph.on("edgeDropped", query);
    query();
    graph.dropEdge("bc");
    expect(costs).toEqual([2, 3]);
  });

  test("an edge that lacks a named weight throws, and one that lacks the default costs 1", () => {
    const graph = triangle();
    graph.replaceEdgeAttributes("bc", { Km: 5 });
    const costWith = (options) => dijkstra(fromGraphology(graph, "c", options), "a").cost;
    expect(() => costWith({ weight: "km" })).toThrow(/"b" to "c" has no attribute "km".*Km/);
    expect(costWith({ weight: "km", filter: (edge) => edge !== "bc" })).toBe(7);
    expect([costWith({}), costWith({ weight: "weight" })]).toEqual([2, 2]);
  });

  test("names a missing node, attribute or graph, and a bad weight", () => {
    const graph = triangle();
    const space = fromGraphology(graph, "c");
    expect(() => fromGraphology(graph, "z")).toThrow('no node "z"');
    expect(() => dijkstra(space, "z")).toThrow('no node "z"');
    expect(() => fromGraphology(graph, "c", { weight: "kms" })).toThrow('"kms"');
    expect(errorOf(() => fromGraphology({}, "c")).code).toBe("invalid-argument");
    graph.addNode(1);
    expect(() => dijkstra(space, 1)).toThrow('pass "1"');
    graph.setEdgeAttribute("ab", "weight", "1");
    expect(() => dijkstra(space, "a")).toThrow('from "a" to "b" costs "1"');
    graph.dropNode("c");
    expect(() => dijkstra(space, "a")).toThrow('no node "c"');
  });
});

describe("toGraphology", () => {
  test("holds exactly the reachable states and moves, with any kind of key", () => {
    fc.assert(
      fc.property(
        problems,
        fc.constantFrom(...Object.values(KEY_KINDS)),
        ({ space, arcs, distances, undirected }, keys) => {
          const graph = toGraphology({ ...space, ...keys, goal: undefined }, 0);
          const isReached = (n) => distances[0][n] < Infinity;
          expect(graph.mapNodes((_, { state }) => state).sort()).toEqual(
            [...distances.keys()].filter(isReached),
          );
          const text = (a, b, cost) => `${undirected ? [a, b].sort() : [a, b]} ${cost}`;
          const expected = new Set(
            arcs.filter(([a]) => isReached(a)).map(([a, b]) => text(a, b, moveCost(arcs, a, b))),
          );
          const actual = graph.mapEdges((_edge, { weight }, _s, _t, a, b) =>
            text(a.state, b.state, weight),
          );
          expect(actual.sort()).toEqual([...expected].sort());
          expect(graph.getAttributes()).toEqual({ status: "complete" });
        },
      ),
      SEED,
    );
  });

  test("escapes the keys that graphology would confuse", () => {
    const states = [1, "1", "_1", "constructor", "__proto__"];
    const graph = toGraphology(
      spaceOf(
        states.slice(1).map((to, i) => [states[i], to, 1]),
        [],
      ),
      1,
    );
    expect(graph.nodes()).toEqual(["1", "_1", "__1", "_constructor", "___proto__"]);
    expect(dijkstra(fromGraphology(graph, "___proto__"), "1").cost).toBe(4);
  });

  test("with labels, any states survive JSON and GEXF", () => {
    const texts = ['<a & "b">', "nul\0", "half \ud83d", "whole 😀", "\uffff", "__proto__"];
    const chain = {
      neighbors: ({ n }) => (n < 5n ? [{ n: n + 1n }] : []),
      key: ({ n }) => texts[n],
    };
    const graph = toGraphology(chain, { n: 0n }, { label: chain.key });
    const labels = [texts[0], "nul\\u0000", "half \\ud83d", texts[3], "\\uffff", texts[5]];
    for (const loaded of [
      DirectedGraph.from(JSON.parse(JSON.stringify(graph))),
      gexf.parse(DirectedGraph, gexf.write(graph, { pedantic: true })),
    ]) {
      expect(loaded.mapNodes((key, attributes) => [key, attributes])).toEqual(
        labels.map((label, i) => [String(i), { label }]),
      );
      expect(loaded.mapEdges((_e, _a, from, to) => from + to).join()).toBe("01,12,23,34,45");
    }
    expect(() => toGraphology(chain, { n: 0n }, { label: ({ n }) => n })).toThrow(
      "return a string",
    );
  });

  test("keeps node keys on a round trip", () => {
    expect(toGraphology(fromGraphology(triangle(), "c"), "a").nodes()).toEqual([..."abc"]);
  });

  test("keeps a dear move between two states that are both within maxCost", () => {
    const arcs = [
      ["S", "A", 9],
      ["S", "B", 1],
      ["B", "A", 1],
      ["B", "C", 9],
    ];
    const graph = toGraphology(spaceOf(arcs, []), "S", { maxCost: 2 });
    expect(graph.mapEdges((_e, _a, from, to) => from + to).sort()).toEqual(["BA", "SA", "SB"]);
  });

  test("holds every state that maxStates admits, and does no work after an abort", () => {
    const fan = { neighbors: (n) => [3 * n + 1, 3 * n + 2, 3 * n + 3], key: (n) => n };
    const cut = toGraphology(fan, 0, { maxStates: 6 });
    expect([cut.order, cut.size, cut.getAttribute("reason")]).toEqual([6, 5, "maxStates"]);

    const controller = new AbortController();
    let lateCalls = 0;
    const key = (n) => ((lateCalls += controller.signal.aborted), n);
    const limits = { signal: controller.signal, onProgress: () => controller.abort() };
    const aborted = toGraphology({ ...fan, key }, 0, limits);
    expect([aborted.order > 1, aborted.getAttribute("reason"), lateCalls]).toEqual([
      true,
      "aborted",
      0,
    ]);
  });

  test("throws past its default limit", () => {
    const chain = { neighbors: (n) => (n < 1_000_004 ? [n + 1] : []), key: (n) => n };
    expect(() => toGraphology(chain, 0)).toThrow(/default maxStates at 1000000.*Set maxStates/);
  });

  test("marks a graph that is cut short", () => {
    const graph = toGraphology(endless, 0, { maxCost: 3 });
    expect([graph.order, graph.size, graph.getAttribute("status")]).toEqual([4, 3, "stopped"]);
  });
});
