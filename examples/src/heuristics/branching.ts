/**
 * The effective branching factor: the b for which a uniform tree of this depth has as many states
 * below its root as the search generated, so that b + b² + … + b^depth = generated.
 */
export function effectiveBranching(generated: number, depth: number): number {
  const sizeWith = (b: number): number => {
    let size = 0;
    for (let level = 0; level < depth; level++) size = b * (size + 1);
    return size;
  };
  let [low, high] = [0, generated];
  while (high - low > 1e-6) {
    const middle = (low + high) / 2;
    if (sizeWith(middle) < generated) low = middle;
    else high = middle;
  }
  return high;
}
