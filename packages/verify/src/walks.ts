import type { NumberedSpace } from "@statespace/core";

/** Long work yields after so many states, so that the limits apply. */
export const STATES_A_STEP = 256;

/** Some moves from a state, each by its place. */
export interface Walk {
  from: number;
  places: number[];
  to: number;
}

/** Breadth-first searches over the kept moves. Each takes time only for what it touches. */
export class Walker {
  /** The states that the last search has reached, in that order. */
  reached: Int32Array;
  private readonly space: NumberedSpace;
  private readonly queue: Int32Array;
  /** By state: the search that has last reached it, and the move by which. */
  private readonly marks: Int32Array;
  private readonly parents: Int32Array;
  private readonly places: Int32Array;
  private searches = 0;

  constructor(space: NumberedSpace) {
    this.space = space;
    [this.queue, this.marks, this.parents, this.places] = [0, 1, 2, 3].map(
      () => new Int32Array(space.size),
    );
    this.reached = this.queue.subarray(0, 0);
  }

  /** The nearest state that passes a test, by way of states `within`, or -1. */
  *nearest(
    roots: Iterable<number>,
    within: (id: number) => boolean,
    isEnd: (id: number) => boolean,
  ): Generator<undefined, number> {
    const { space, queue, marks, parents, places } = this;
    const mark = ++this.searches;
    let length = 0;
    const reach = (id: number, parent: number, place: number): void => {
      if (marks[id] === mark || !within(id)) return;
      marks[id] = mark;
      parents[id] = parent;
      places[id] = place;
      queue[length++] = id;
    };
    for (const root of roots) reach(root, -1, 0);
    let head = 0;
    for (; head < length && !isEnd(queue[head]); head++) {
      const id = queue[head];
      for (let place = 0, count = space.moveCount(id); place < count; place++)
        reach(space.targetOf(id, place), id, place);
      if ((head + 1) % STATES_A_STEP === 0) yield;
    }
    this.reached = queue.subarray(0, length);
    return head < length ? queue[head] : -1;
  }

  /** How the last search has reached a state. */
  walkTo(to: number): Walk {
    const places: number[] = [];
    let from = to;
    for (; this.parents[from] >= 0; from = this.parents[from]) places.push(this.places[from]);
    return { from, places: places.reverse(), to };
  }
}

/** The place of a state's first move that passes a test, or -1. */
export function findMove(
  space: NumberedSpace,
  id: number,
  test: (to: number, place: number) => boolean,
): number {
  for (let place = 0, count = space.moveCount(id); place < count; place++) {
    if (test(space.targetOf(id, place), place)) return place;
  }
  return -1;
}
