// The pancake problem: sort a stack by flipping over its top few pancakes, in the fewest flips.
//
//   statespace census problem.ts -- 10    counts the stacks of ten by the flips that they need
//   statespace solve problem.ts -- 3 1 4 2    sorts one stack, given from the top
import { permutationKeys, type Problem, type StateSpace } from "@statespace/core";

/** The sizes of the pancakes, counting from 0, with the top one first. */
type Stack = number[];

const USUAL_HEIGHT = "8";

function sorted(height: number): Stack {
  return Array.from({ length: height }, (_, size) => size);
}

function flipped(stack: Stack, count: number): Stack {
  const next = stack.slice();
  for (let i = 0; i < count; i++) next[i] = stack[count - 1 - i];
  return next;
}

function flips(stack: Stack): Stack[] {
  const stacks: Stack[] = [];
  for (let count = 2; count <= stack.length; count++) stacks.push(flipped(stack, count));
  return stacks;
}

/** A flip parts one pair only, so each pair that does not belong together takes a flip. */
function gaps(stack: Stack): number {
  return stack.filter((size, i) => Math.abs(size - (stack[i + 1] ?? stack.length)) > 1).length;
}

export function pancakes(height: number): StateSpace<Stack, string> {
  const keys = permutationKeys(height);
  return {
    ...keys,
    neighbors: flips,
    undirected: true,
    goal: (stack) => keys.key(stack) === 0,
    goals: [sorted(height)],
    heuristic: gaps,
    move: (from, to) => `flip ${from.indexOf(to[0]) + 1}`,
  };
}

/** One word is the height of a sorted stack. Several are the sizes in a stack, counting from 1. */
export function problems([first = USUAL_HEIGHT, ...rest]: string[]): Problem<Stack>[] {
  const sizes = [first, ...rest].map(Number);
  const space = pancakes(rest.length === 0 ? sizes[0] : sizes.length);
  return [{ space, start: rest.length === 0 ? sorted(sizes[0]) : sizes.map((size) => size - 1) }];
}

export function show(stack: Stack): string {
  return stack.map((size) => size + 1).join(" ");
}
