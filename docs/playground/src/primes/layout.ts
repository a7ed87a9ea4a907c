// Every prime is a few steps from every other, so a force layout alone gives a ball in which a search
// seems to jump about. Here the ends decide how far left a prime lies, and ForceAtlas2 how high.
import { explore } from "@statespace/core";
import { primeGraph, primeSpace, type PrimeGraph } from "@statespace/prime-path";
import { random } from "graphology-layout";
import forceAtlas2 from "graphology-layout-forceatlas2";

/** By prime, its place in a disc of radius 1. */
export type Layout = Map<number, readonly [x: number, y: number]>;

/** Iterations times primes: about half a second's worth. */
const EFFORT = 60_000;
const MAX_ITERATIONS = 200;

export function layOut(from: number, to: number): Layout {
  const graph = primeGraph({ digits: String(from).length });
  const heights = forceHeights(graph);
  const leanings = lean(graph, from, to);
  const nodes = graph.nodes().sort((a, b) => leanings[a] - leanings[b] || heights[a] - heights[b]);
  const inner = nodes.filter((node) => ![from, to].includes(Number(node)));

  const layout: Layout = new Map([
    [to, [1, 0]],
    [from, [-1, 0]],
  ]);
  // The disc is filled evenly: each column takes the next primes, and orders them by height.
  const perColumn = Math.ceil(Math.sqrt(inner.length));
  for (let first = 0; first < inner.length; first += perColumn) {
    const column = inner.slice(first, first + perColumn);
    column
      .toSorted((a, b) => heights[a] - heights[b])
      .forEach((node, row) => {
        const x = discQuantile((first + column.indexOf(node) + 1) / (inner.length + 1));
        const y = ((2 * row + 1) / column.length - 1) * Math.sqrt(1 - x * x);
        // Half of the place is by distance alone, which leaves the few primes near an end more room.
        layout.set(Number(node), [0.45 * x + 0.55 * (2 * leanings[node] - 1), y]);
      });
  }
  return layout;
}

function forceHeights(graph: PrimeGraph): Record<string, number> {
  // Seeded, so that a shared link shows the same picture.
  let seed = 1;
  random.assign(graph, {
    rng: () => (seed = (seed * 48271) % 2147483647) / 2147483647,
    scale: 100,
  });
  const positions = forceAtlas2(graph, {
    iterations: Math.min(MAX_ITERATIONS, Math.ceil(EFFORT / graph.order)),
    settings: { ...forceAtlas2.inferSettings(graph), barnesHutOptimize: true, barnesHutTheta: 1.2 },
  });
  return Object.fromEntries(graph.mapNodes((node) => [node, positions[node].y]));
}

/** By prime, from 0 at the start to 1 at the goal. Its neighbors have a say, which breaks ties. */
function lean(graph: PrimeGraph, from: number, to: number): Record<string, number> {
  const [start, goal] = [from, to].map((end) => explore(primeSpace(end), end));
  const share = (node: string): number => {
    const [behind = 0, ahead = 0] = [start, goal].map((end) => end.distanceTo(Number(node)));
    return from === to ? behind / start.layerSizes.length : behind / (behind + ahead);
  };
  return Object.fromEntries(
    graph.mapNodes((node) => {
      const around = [node, ...graph.neighbors(node)].map(share);
      return [node, 0.7 * share(node) + (0.3 * around.reduce((a, b) => a + b)) / around.length];
    }),
  );
}

/** The x that has this share of a disc to its left. */
function discQuantile(share: number): number {
  let x = 0;
  for (let step = 0.5; step > 1e-4; step /= 2) {
    const left = 0.5 + (x * Math.sqrt(1 - x * x) + Math.asin(x)) / Math.PI;
    x += left < share ? step : -step;
  }
  return x;
}
