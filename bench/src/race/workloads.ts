import { allWays, greatestGain, latticePaths } from "../duels/questions.js";
import { budget, ownOnMap, ownOnPuzzle } from "../duels/strategies.js";
import { arrayPuzzles } from "../duels/array-puzzles.js";
import { inPlace } from "../duels/in-place.js";
import {
  flatRecords,
  nestedArrays,
  permutations,
  recordsOfArrays,
  recordsWithSets,
} from "../duels/plain-data.js";
import { keys, smallRegions } from "../duels/spaces.js";
import { commitCheck } from "../duels/verify.js";
import { fourWayRoutes } from "../grid/four-ways.js";
import { weightedRoutes } from "../grid/weighted.js";
import { exhaustiveIntegers, exhaustiveStrings } from "../workloads/exhaustive.js";
import { gridRoutes } from "../workloads/grids.js";
import { primeLadders } from "../workloads/primes.js";
import { puzzles } from "../workloads/puzzles.js";
import { roadRoutes } from "../workloads/roads.js";
import type { Workload } from "./workload.js";

/** The small form of each serves as "other spaces", and in the tests. */
type Workloads = Record<string, (isSmall: boolean) => Workload>;

/** Against other libraries. */
export const RACES: Workloads = {
  "grid-rooms": (isSmall) => gridRoutes("rooms", isSmall),
  "grid-maze": (isSmall) => gridRoutes("maze", isSmall),
  "grid-random": (isSmall) => gridRoutes("random", isSmall),
  "grid-4-rooms": (isSmall) => fourWayRoutes("rooms", isSmall),
  "grid-4-maze": (isSmall) => fourWayRoutes("maze", isSmall),
  "grid-4-random": (isSmall) => fourWayRoutes("random", isSmall),
  "grid-weighted-noise": (isSmall) => weightedRoutes(1, isSmall),
  "grid-weighted-patches": (isSmall) => weightedRoutes(16, isSmall),
  "primes-6": (isSmall) => primeLadders(isSmall ? 3 : 6, isSmall ? 100 : 1000),
  "primes-4": (isSmall) => primeLadders(4, isSmall ? 100 : 1000),
  roads: roadRoutes,
  "8-puzzle": puzzles,
  "bfs-integers": exhaustiveIntegers,
  "bfs-strings": exhaustiveStrings,
};

/** What a convenience costs or a feature gains, against the other way to do its job. */
export const DUELS: Workloads = {
  "own-strategy-map": ownOnMap,
  "own-strategy-puzzle": ownOnPuzzle,
  maximize: greatestGain,
  "count-paths": latticePaths,
  "simple-paths": allWays,
  dominance: budget,
  "in-place": inPlace,
  "plain-records": flatRecords,
  "plain-fractions": (isSmall) => flatRecords(isSmall, true),
  "plain-commit": recordsOfArrays,
  "plain-puzzles": arrayPuzzles,
  "plain-permutations": permutations,
  "plain-nested-arrays": nestedArrays,
  "plain-sets": recordsWithSets,
  "verify-commit": commitCheck,
  "structural-key": keys,
  "small-regions": smallRegions,
};
