import type { Cell } from "@statespace/grid";

const DX = [1, 0, -1, 0, 1, -1, -1, 1];
const DY = [0, 1, 0, -1, 1, 1, -1, -1];

/**
 * The A* that a game's author would write for a square map whose cheapest cell costs 1: typed arrays
 * that are made once, stamps in place of wiping, and a binary heap that skips outdated entries.
 */
export function typedAStar(
  costs: Float64Array,
  side: number,
  hasDiagonals: boolean,
): (from: Cell, to: Cell) => { path: Cell[]; cost: number } | undefined {
  const best = new Float64Array(costs.length);
  const parents = new Int32Array(costs.length);
  const seen = new Int32Array(costs.length);
  const closed = new Int32Array(costs.length);
  const heap = new Int32Array(8 * costs.length);
  const keys = new Float64Array(8 * costs.length);
  const ways = hasDiagonals ? 8 : 4;
  const detour = hasDiagonals ? Math.SQRT2 - 1 : 1;
  let size = 0;
  let stamp = 0;

  function push(cell: number, key: number): void {
    let hole = size++;
    for (let parent; hole > 0 && keys[(parent = (hole - 1) >> 1)] > key; hole = parent) {
      heap[hole] = heap[parent];
      keys[hole] = keys[parent];
    }
    heap[hole] = cell;
    keys[hole] = key;
  }

  function pop(): number {
    const top = heap[0];
    const key = keys[--size];
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      heap[hole] = heap[child];
      keys[hole] = keys[child];
      hole = child;
    }
    heap[hole] = heap[size];
    keys[hole] = key;
    return top;
  }

  function pathTo(last: number): Cell[] {
    const path: Cell[] = [];
    for (let at = last; at >= 0; at = parents[at]) path.push({ x: at % side, y: (at / side) | 0 });
    return path.reverse();
  }

  return (from, to) => {
    const [start, goal] = [from.y * side + from.x, to.y * side + to.x];
    size = 0;
    seen[start] = ++stamp;
    best[start] = 0;
    parents[start] = -1;
    push(start, 0);
    while (size > 0) {
      const cell = pop();
      if (cell === goal) return { path: pathTo(goal), cost: best[goal] };
      if (closed[cell] === stamp) continue;
      closed[cell] = stamp;
      const y = (cell / side) | 0;
      const x = cell - y * side;
      for (let way = 0; way < ways; way++) {
        const nx = x + DX[way];
        const ny = y + DY[way];
        if (nx < 0 || ny < 0 || nx >= side || ny >= side) continue;
        const next = ny * side + nx;
        if (costs[next] === Infinity || closed[next] === stamp) continue;
        if (way > 3 && costs[y * side + nx] + costs[ny * side + x] === Infinity) continue;
        const cost = best[cell] + costs[next] * (way > 3 ? Math.SQRT2 : 1);
        if (seen[next] === stamp && cost >= best[next]) continue;
        seen[next] = stamp;
        best[next] = cost;
        parents[next] = cell;
        const dx = Math.abs(nx - to.x);
        const dy = Math.abs(ny - to.y);
        // The nudge breaks ties towards the goal, and is too small to cost the optimum.
        push(next, cost + (Math.max(dx, dy) + detour * Math.min(dx, dy)) * (1 + 1e-9));
      }
    }
    return undefined;
  };
}
