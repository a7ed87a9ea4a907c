// The most, how many and all ways, each beside the recursion that a contest solver would write.
import { countPaths, defineSpace, maximize, simplePaths } from "@statespace/core";
import { answer, OURS, type Workload } from "../race/workload.js";
import { generateKnapsack, loadKnapsack, type Packing } from "./knapsack.js";

interface Point {
  x: number;
  y: number;
}

const BY_HAND = "memoised recursion";
/** Counts are compared by their remainder, since an answer is a number. */
const MODULUS = 1_000_000_007n;

export function greatestGain(isSmall: boolean): Workload {
  const { moves, space, start } = isSmall
    ? generateKnapsack(12, 2000)
    : loadKnapsack("knapPI_2_200", 200, 1008);
  function byHand(): number {
    const memo = new Map<string, number>();
    function best(state: Packing): number {
      const key = `${state.item},${state.room}`;
      let most = memo.get(key);
      if (most !== undefined) return most;
      most = 0;
      for (const { to, cost } of moves(state)) most = Math.max(most, cost + best(to));
      memo.set(key, most);
      return most;
    }
    return best(start);
  }
  function ours(): number {
    const result = maximize(space, start);
    return result.status === "found" && result.reason === undefined ? result.total : NaN;
  }
  return duel("maximize", ours, BY_HAND, byHand);
}

export function latticeMoves(width: number, height: number): (at: Point) => { to: Point }[] {
  return ({ x, y }) => {
    const moves: { to: Point }[] = [];
    if (x < width - 1) moves.push({ to: { x: x + 1, y } });
    if (y < height - 1) moves.push({ to: { x, y: y + 1 } });
    return moves;
  };
}

export function latticePaths(isSmall: boolean): Workload {
  const side = isSmall ? 30 : 1000;
  const moves = latticeMoves(side, side);
  const goal = ({ x, y }: Point): boolean => x === side - 1 && y === side - 1;
  function byHand(): number {
    const memo = new Map<string, bigint>();
    function count(at: Point): bigint {
      if (goal(at)) return 1n;
      const key = `${at.x},${at.y}`;
      let sum = memo.get(key);
      if (sum !== undefined) return sum;
      sum = 0n;
      for (const { to } of moves(at)) sum += count(to);
      memo.set(key, sum);
      return sum;
    }
    return Number(count({ x: 0, y: 0 }) % MODULUS);
  }
  function ours(): number {
    const result = countPaths(defineSpace({ moves, goal }), { x: 0, y: 0 });
    return result.status === "complete" ? Number(result.count % MODULUS) : NaN;
  }
  return duel("countPaths", ours, BY_HAND, byHand);
}

/** Each path between opposite corners of a grid of 5 × 5 cells that repeats no cell. */
export function allWays(isSmall: boolean): Workload {
  const last = isSmall ? 2 : 4;
  const moves = ({ x, y }: Point): { to: Point }[] => {
    const list: { to: Point }[] = [];
    if (x < last) list.push({ to: { x: x + 1, y } });
    if (y < last) list.push({ to: { x, y: y + 1 } });
    if (x > 0) list.push({ to: { x: x - 1, y } });
    if (y > 0) list.push({ to: { x, y: y - 1 } });
    return list;
  };
  const goal = ({ x, y }: Point): boolean => x === last && y === last;
  function byHand(): number {
    const onPath = new Set<string>();
    const path: Point[] = [];
    let states = 0;
    function extend(at: Point): void {
      const key = `${at.x},${at.y}`;
      if (onPath.has(key)) return;
      onPath.add(key);
      path.push(at);
      if (goal(at)) states += path.slice().length;
      else for (const { to } of moves(at)) extend(to);
      path.pop();
      onPath.delete(key);
    }
    extend({ x: 0, y: 0 });
    return states;
  }
  function ours(): number {
    let states = 0;
    for (const { path } of simplePaths(defineSpace({ moves, goal }), { x: 0, y: 0 }))
      states += path.length;
    return states;
  }
  return duel("simplePaths", ours, "a recursive loop", byHand);
}

function duel(call: string, ours: () => number, rival: string, byHand: () => number): Workload {
  return {
    queries: 1,
    contestants: {
      [`${OURS} ${call}`]: () => ({ solve: () => answer(ours()) }),
      [rival]: () => ({ solve: () => answer(byHand()) }),
    },
  };
}
