import { permutationKeys } from "@statespace/core";

export function pancakes(height) {
  const flip = (stack, count) => stack.map((size, i) => (i < count ? stack[count - 1 - i] : size));
  return {
    ...permutationKeys(height),
    neighbors: (stack) => stack.slice(1).map((_, i) => flip(stack, i + 2)),
    undirected: true,
  };
}
