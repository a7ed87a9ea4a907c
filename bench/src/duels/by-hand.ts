import type { Move } from "@statespace/core";

interface Entry<S> {
  state: S;
  key: string;
  cost: number;
  priority: number;
  parent: Entry<S> | undefined;
}

interface Answer<S> {
  status: string;
  path?: S[];
  cost?: number;
}

/** Breadth-first search as one writes it for a single problem: a Map to each parent, and a queue. */
export function bfsByHand<S>(
  start: S,
  moves: (state: S) => Move<S>[],
  goal: (state: S) => boolean,
  keyOf: (state: S) => string,
): Answer<S> {
  const parents = new Map<string, S | undefined>([[keyOf(start), undefined]]);
  const queue = [start];
  for (const state of queue) {
    for (const { to } of moves(state)) {
      const key = keyOf(to);
      if (parents.has(key)) continue;
      parents.set(key, state);
      queue.push(to);
      if (!goal(to)) continue;
      const path: S[] = [];
      for (let at: S | undefined = to; at; at = parents.get(keyOf(at))) path.push(at);
      return { status: "found", path: path.reverse(), cost: path.length - 1 };
    }
  }
  return { status: "unreachable" };
}

/** Dijkstra's algorithm as one writes it for a single problem: a Map, and a binary heap. With a heuristic it is A*. */
export function dijkstraByHand<S>(
  start: S,
  moves: (state: S) => Move<S>[],
  goal: (state: S) => boolean,
  keyOf: (state: S) => string,
  heuristic?: (state: S) => number,
): Answer<S> {
  const best = new Map([[keyOf(start), 0]]);
  const heap: Entry<S>[] = [
    { state: start, key: keyOf(start), cost: 0, priority: 0, parent: undefined },
  ];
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
      push(heap, {
        state: to,
        key,
        cost,
        priority: heuristic ? cost + heuristic(to) : cost,
        parent: entry,
      });
    }
  }
  return { status: "unreachable" };
}

function push<S>(heap: Entry<S>[], entry: Entry<S>): void {
  let at = heap.length;
  for (; at > 0 && heap[(at - 1) >> 1].priority > entry.priority; at = (at - 1) >> 1)
    heap[at] = heap[(at - 1) >> 1];
  heap[at] = entry;
}

function pop<S>(heap: Entry<S>[]): Entry<S> {
  const top = heap[0];
  const last = heap.pop() as Entry<S>;
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1].priority < heap[child].priority) child++;
    if (heap[child].priority >= last.priority) break;
    heap[at] = heap[child];
    at = child;
  }
  if (heap.length > 0) heap[at] = last;
  return top;
}
