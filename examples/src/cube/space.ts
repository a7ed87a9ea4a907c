import { explore, patternDatabase, structuralKey, type StateSpace } from "@statespace/core";
import { anchored, SOLVED, turned, type Cube } from "./cube.js";

/** These leave one corner alone, and reach every position, since the cube has no centres. */
const TURNS = ["U", "U'", "U2", "R", "R'", "R2", "F", "F'", "F2"];

/** One aspect of a cube, numbered from 0 for the solved one, with where each turn takes it. */
interface Aspect {
  size: number;
  numberOf: (cube: Cube) => number;
  after: number[][];
}

/** `paint` must keep only what the turns change independently of the rest. */
function aspect(paint: (sticker: string, corner: readonly string[]) => string): Aspect {
  const view = (cube: Cube): Cube =>
    cube.map((corner) => corner.map((each) => paint(each, corner)));
  const neighbors = (cube: Cube): Cube[] => TURNS.map((turn) => turned(cube, turn));
  const all = [...explore<Cube>({ neighbors, key: structuralKey }, view(SOLVED)).states()];
  const numbers = new Map(all.map((cube, number) => [String(cube), number]));
  const find = (cube: Cube): number => numbers.get(String(cube)) ?? NaN;
  const after = all.map((cube) => neighbors(cube).map(find));
  return { size: all.length, numberOf: (cube) => find(view(cube)), after };
}

/** The cube as one number, from the order of its corners and from how they are twisted. */
export function cubeSpace(): {
  space: StateSpace<number, string>;
  stateOf: (cube: Cube) => number;
} {
  const order = aspect((_sticker, corner) => corner.toSorted().join(""));
  const twist = aspect((sticker) => ("UD".includes(sticker) ? "#" : "."));
  const orderOf = (state: number): number => Math.floor(state / twist.size);
  const twistOf = (state: number): number => state % twist.size;
  const neighbors = (state: number): number[] => {
    const twists = twist.after[twistOf(state)];
    return order.after[orderOf(state)].map((next, turn) => next * twist.size + twists[turn]);
  };
  const blind: StateSpace<number, string> = {
    neighbors,
    goal: (state) => state === 0,
    goals: [0],
    undirected: true,
    key: (state) => state,
    stateOf: (key) => key,
    keyRange: order.size * twist.size,
    move: (from, to) => TURNS[neighbors(from).indexOf(to)],
  };

  // Each turn counts in both tables, so they cannot be added. The larger is still a lower bound.
  const byOrder = patternDatabase(blind, { pattern: orderOf, patternRange: order.size });
  const byTwist = patternDatabase(blind, { pattern: twistOf, patternRange: twist.size });
  return {
    space: {
      ...blind,
      heuristic: (state) => Math.max(byOrder.heuristic(state), byTwist.heuristic(state)),
    },
    stateOf: (cube) => order.numberOf(anchored(cube)) * twist.size + twist.numberOf(anchored(cube)),
  };
}
