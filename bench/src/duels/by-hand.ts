import type { Move } from "@statespace/core";

interface Entry<S> {
  state: S;
  key: string;
  cost: number;
  parent: Entry<S> | undefined;
}

/** Dijkstra's algorithm as one writes it for a single problem: a Map, and a binary heap. */
export function dijkstraByHand<S>(
  start: S,
  moves: (state: S) => Move<S>[],
  goal: (state: S) => boolean,
  keyOf: (state: S) => string,
): { status: string; path?: S[]; cost?: number } {
  const best = new Map([[keyOf(start), 0]]);
  const heap: Entry<S>[] = [{ state: start, key: keyOf(start), cost: 0, parent: undefined }];
  while (heap.length > 0) {
    const entry = pop(heap);
    if (entry.cost > (best.get(entry.key) as number)) continue;
    if (goal(entry.state)) {
      const path: S[] = [];
      for (let at: Entry<S> | undefined = entry; at; at = at.parent) path.push(at.state);
      return { status: "found", path: path.reverse(), cost: entry.cost };
    }
    for (const { to, cost: step = 1 } of moves(entry.state)) {
      const key = keyOf(to);
      const cost = entry.cost + step;
      if (cost >= (best.get(key) ?? Infinity)) continue;
      best.set(key, cost);
      push(heap, { state: to, key, cost, parent: entry });
    }
  }
  return { status: "unreachable" };
}

function push<S>(heap: Entry<S>[], entry: Entry<S>): void {
  let at = heap.length;
  for (; at > 0 && heap[(at - 1) >> 1].cost > entry.cost; at = (at - 1) >> 1)
    heap[at] = heap[(at - 1) >> 1];
  heap[at] = entry;
}

function pop<S>(heap: Entry<S>[]): Entry<S> {
  const top = heap[0];
  const last = heap.pop() as Entry<S>;
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1].cost < heap[child].cost) child++;
    if (heap[child].cost >= last.cost) break;
    heap[at] = heap[child];
    at = child;
  }
  if (heap.length > 0) heap[at] = last;
  return top;
}
