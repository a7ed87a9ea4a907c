import { defineSpace, type StateSpace } from "@statespace/core";

/** The litres in each jug. */
export type Jugs = readonly [number, number];

/** Measure out `wanted` litres, by filling, emptying and pouring between two unmarked jugs. */
export function waterJugs(sizeA: number, sizeB: number, wanted: number): StateSpace<Jugs, string> {
  return defineSpace({
    moves([a, b]: Jugs) {
      const intoB = Math.min(a, sizeB - b);
      const intoA = Math.min(b, sizeA - a);
      return [
        { to: [sizeA, b], move: "fill A" },
        { to: [a, sizeB], move: "fill B" },
        { to: [0, b], move: "empty A" },
        { to: [a, 0], move: "empty B" },
        { to: [a - intoB, b + intoB], move: "pour A into B" },
        { to: [a + intoA, b - intoA], move: "pour B into A" },
      ];
    },
    goal: (jugs) => jugs.includes(wanted),
  });
}
