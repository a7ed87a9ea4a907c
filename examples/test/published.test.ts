import { readFileSync } from "node:fs";
import { bidirectionalAStar, bidirectionalBfs, dijkstra, explore } from "@statespace/core";
import { fromGraphology } from "@statespace/core/graphology";
import { dijkstra as peer } from "graphology-shortest-path";
import { describe, expect, test } from "vitest";
import { sampleFile } from "../dist/input.js";
import { readDimacs } from "../dist/roads/dimacs.js";
import { readBoards } from "../dist/sliding-puzzle/read-boards.js";
import { isSolvable } from "../dist/sliding-puzzle/space.js";
import { readWords } from "../dist/word-ladder/main.js";
import { wordLadders } from "../dist/word-ladder/space.js";

const DATA = process.env.STATESPACE_DATA;
if (!DATA) console.warn("STATESPACE_DATA is unset, so the tests on public data are skipped.");

describe.skipIf(!DATA)("published answers (need STATESPACE_DATA)", () => {
  test("Knuth's five-letter words", () => {
    const words = readWords(`${DATA}/words/sgb-words.txt`);
    const to = wordLadders(words);
    const ladders = [
      ["chaos", "order"],
      ["nodes", "graph"],
      ["moron", "smart"],
      ["pound", "marks"],
    ];
    expect(ladders.map(([a, b]) => bidirectionalBfs(to(b), a).cost)).toEqual([
      12,
      9,
      16,
      undefined,
    ]);

    const space = to("words");
    const components = [];
    for (const word of words) {
      if (components.every((each) => each.distanceTo(word) === undefined))
        components.push(explore(space, word));
    }
    const edges = components.reduce((sum, { stats }) => sum + stats.generated / 2, 0);
    expect([words.length, edges, components.length]).toEqual([5757, 14135, 853]);
  });

  test("Korf's boards are solvable, and the sample file holds the easiest", () => {
    const boards = readBoards(`${DATA}/puzzles/korf100.tsv`);
    expect(boards.filter(({ board }) => isSolvable(board))).toHaveLength(100);
    const numbers = (line) => line.trim().split(/\s+/).join();
    const published = readFileSync(`${DATA}/puzzles/korf100.tsv`, "utf8").split("\n").map(numbers);
    const ours = readFileSync(sampleFile("korf-easiest.txt"), "utf8").trim().split("\n").slice(1);
    expect(ours.map(numbers).filter((line) => published.includes(line))).toHaveLength(10);
  });

  test("routes in Rome cost what graphology-shortest-path finds", () => {
    const graph = readDimacs(`${DATA}/roads/rome99.gr`);
    expect([graph.order, graph.size]).toEqual([3353, 8870]);
    const metres = (a, b) =>
      Math.min(...graph.outEdges(a, b).map((edge) => graph.getEdgeAttribute(edge, "metres")));
    for (let i = 1; i <= 100; i++) {
      const [from, to] = [String(33 * i), String(((977 * i) % 3353) + 1)];
      const path = peer.bidirectional(graph, from, to, "metres");
      const expected = path.slice(1).reduce((sum, node, j) => sum + metres(path[j], node), 0);
      const space = fromGraphology(graph, to, { weight: "metres" });
      expect([dijkstra(space, from).cost, bidirectionalAStar(space, from).cost]).toEqual([
        expected,
        expected,
      ]);
    }
  });
});
