// Chooses the states to draw: all of a small space, or else those around a path.
import {
  captureGraph,
  deriveSpace,
  startFrom,
  type CapturedGraph,
  type Key,
} from "@statespace/core";
import { countOf } from "../../page.js";
import type { NamedProblem } from "./exports.js";
import type { LoopWatch } from "./loop-watch.js";

/** Beyond these a picture is a tangle, and slow to lay out. */
const WHOLE = { states: 100, moves: 400 };
const PART = { states: 48, moves: 200 };
const LIMITS = { timeoutMs: 500 };

type Graph = CapturedGraph<unknown>;

export interface Drawing {
  graph: Graph;
  /** As much of the path as the graph holds. */
  path: unknown[];
  caption: string;
}

/** Gives a function that draws the space with any one path on it. */
export function drawerOf(problem: NamedProblem, loops: LoopWatch): (path: unknown[]) => Drawing {
  const graph = loops.during((onProgress) =>
    captureGraph(problem.space, problem.start, { ...LIMITS, maxStates: WHOLE.states, onProgress }),
  );
  if (graph.status === "complete" && moveCountOf(graph) <= WHOLE.moves) {
    const caption = `The whole space: ${countOf(graph.states.length, "state")}.`;
    return (path) => ({ graph, path, caption });
  }
  return (path) => drawPart(problem, path, graph.starts, PART.states);
}

function drawPart(
  problem: NamedProblem,
  path: unknown[],
  starts: unknown[],
  size: number,
): Drawing {
  const { space } = problem;
  const centre = (path.length > 0 ? path : starts).slice(0, size);
  const keys = keysAround(problem, centre, size);
  const cutOff = new Map<Key, unknown>();
  const allows = (from: unknown, to: unknown): boolean => {
    if (keys.has(space.key(to))) return true;
    cutOff.set(space.key(from), from);
    return false;
  };
  const start = path.length > 0 ? path[0] : startFrom(centre);
  const graph = captureGraph(deriveSpace(space, { allows }), start, LIMITS);
  if (size > 1 && moveCountOf(graph) > PART.moves) {
    return drawPart(problem, path, starts, Math.floor(0.75 * size));
  }
  const place =
    path.length === 0
      ? "nearest the start"
      : path.length > size
        ? "at the start of the path"
        : "around the path";
  return {
    graph: { ...graph, cutOff: [...graph.cutOff, ...cutOff.values()] },
    path: path.slice(0, size),
    caption: `Part of the space: ${countOf(graph.states.length, "state")} ${place}.`,
  };
}

/** Adds ring after ring. A ring's states take turns, so that none uses up the room with its moves. */
function keysAround({ space }: NamedProblem, centre: unknown[], size: number): Set<Key> {
  const keys = new Set(centre.map((state) => space.key(state)));
  for (let ring = centre; ring.length > 0 && keys.size < size;) {
    const inTurns = ring
      .flatMap((state) => firstNeighbors(space, state, size).map((next, turn) => ({ next, turn })))
      .sort((a, b) => a.turn - b.turn);
    ring = [];
    for (const { next } of inTurns) {
      if (keys.size === size || keys.has(space.key(next))) continue;
      keys.add(space.key(next));
      ring.push(next);
    }
  }
  return keys;
}

function firstNeighbors(space: NamedProblem["space"], state: unknown, count: number): unknown[] {
  const first: unknown[] = [];
  for (const next of space.neighbors(state)) if (first.push(next) === count) break;
  return first;
}

export function moveCountOf(graph: Graph): number {
  return graph.states.reduce<number>((sum, state) => sum + graph.movesFrom(state).length, 0);
}
