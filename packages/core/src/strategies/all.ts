import { aStar } from "./a-star.js";
import { anytimeAStar } from "./anytime-a-star.js";
import { beam } from "./beam.js";
import { bfs } from "./bfs.js";
import { bidirectionalAStar } from "./bidirectional-a-star.js";
import { bidirectionalBfs } from "./bidirectional-bfs.js";
import { dfs } from "./dfs.js";
import { dijkstra } from "./dijkstra.js";
import { dominanceAStar } from "./dominance-a-star.js";
import { greedy } from "./greedy.js";
import { idaStar } from "./ida-star.js";

/**
 * The name of a strategy of this package.
 *
 * @category Strategies
 */
export type StrategyName =
  | "bfs"
  | "bidirectionalBfs"
  | "dijkstra"
  | "aStar"
  | "bidirectionalAStar"
  | "idaStar"
  | "greedy"
  | "dfs"
  | "anytimeAStar"
  | "beam"
  | "dominanceAStar";

/**
 * Every strategy by name, for programs that let their user choose one. Importing it puts all of
 * them into a bundle.
 *
 * @category Strategies
 */
export const strategies: Readonly<Record<StrategyName, typeof bfs>> = /* @__PURE__ */ Object.freeze(
  {
    bfs,
    bidirectionalBfs,
    dijkstra,
    aStar,
    bidirectionalAStar,
    idaStar,
    greedy,
    dfs,
    anytimeAStar,
    beam,
    dominanceAStar,
  },
);
