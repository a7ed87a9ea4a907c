import type { StateSpace } from "@statespace/core";

/** The litres in each of two jugs. */
export type Jugs = readonly [number, number];

/** Measure out `wanted` litres, by filling, emptying and pouring between two unmarked jugs. */
export function waterJugs(sizeA: number, sizeB: number, wanted: number): StateSpace<Jugs> {
  return {
    neighbors([a, b]): Jugs[] {
      const intoB = Math.min(a, sizeB - b);
      const intoA = Math.min(b, sizeA - a);
      return [
        [sizeA, b],
        [a, sizeB],
        [0, b],
        [a, 0],
        [a - intoB, b + intoB],
        [a + intoA, b - intoA],
      ];
    },
    goal: (jugs) => jugs.includes(wanted),
    key: (jugs) => jugs.join(),
  };
}
