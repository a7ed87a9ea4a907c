import { MultiDirectedGraph } from "graphology";
import { InputError, readLines, wholeNumber } from "../input.js";

/** graphology needs several gigabytes beyond this. */
const MAX_NODES_AND_ARCS = 4_000_000;

export type Roads = MultiDirectedGraph<Record<string, never>, { metres: number }>;

/** Reads a DIMACS shortest-path file: `c` comments, `p sp NODES ARCS`, then `a FROM TO LENGTH`. */
export function readDimacs(file: string): Roads {
  const [header, ...arcs] = readLines(file).filter(({ words }) => words[0] !== "c");
  if (header === undefined) throw new InputError(`${file} has only comments.`);
  const [nodeCount, arcCount] = header.words.slice(2).map(wholeNumber);
  if (!/^p sp [1-9]\d* \d+$/.test(header.words.join(" ")))
    header.fail('Expected "p sp NODES ARCS".');
  if (!(nodeCount + arcCount <= MAX_NODES_AND_ARCS)) {
    header.fail(
      `The limit is ${MAX_NODES_AND_ARCS} nodes and arcs together. Use a smaller network.`,
    );
  }

  const graph: Roads = new MultiDirectedGraph();
  for (let node = 1; node <= nodeCount; node++) graph.addNode(node);
  for (const { words, fail } of arcs) {
    const [from, to, metres] = words.slice(1).map(wholeNumber);
    if (words[0] !== "a" || words.length !== 4 || Number.isNaN(from + to + metres)) {
      fail('Expected "a FROM TO LENGTH", with three whole numbers.');
    }
    if (!graph.hasNode(from) || !graph.hasNode(to))
      fail(`Nodes are numbered from 1 to ${nodeCount}.`);
    graph.addEdge(from, to, { metres });
  }
  if (graph.size !== arcCount)
    header.fail(`This promises ${arcCount} arcs, but ${graph.size} follow.`);
  return graph;
}
