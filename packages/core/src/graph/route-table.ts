import type { Guard } from "../store/guard.js";
import { Heap } from "../store/heap.js";
import type { OpenList } from "../store/open-list.js";
import { NONE } from "../store/parents.js";
import { Scratch } from "../store/scratch.js";

/**
 * The tables of a Dijkstra search over numbered nodes. A router makes very many tiny searches, so
 * these are made at full size once, and wiped in the time that the last search took.
 */
export class RouteTable<Q extends Heap | OpenList = Heap> {
  /** NaN for a node that is not reached, since a route whose cost overflows is still a route. */
  distances: Float64Array;
  parents: Int32Array;
  readonly open: Q;
  reached: Int32Array;
  reachedCount = 0;

  constructor(guard: Guard, size: number, open = new Heap(new Scratch(guard)) as Q) {
    this.distances = guard.allocate(Float64Array, size).fill(NaN);
    this.parents = guard.allocate(Int32Array, size);
    this.reached = guard.allocate(Int32Array, size);
    this.open = open;
    this.open.reserve(size, size);
  }

  /** Makes room for more nodes. Room to queue them is for the caller to reserve in `open`. */
  grow(guard: Guard, size: number): void {
    const distances = guard.allocate(Float64Array, size).fill(NaN, this.distances.length);
    const parents = guard.allocate(Int32Array, size);
    const reached = guard.allocate(Int32Array, size);
    this.open.reserve(size - 1, 0);
    distances.set(this.distances);
    parents.set(this.parents);
    reached.set(this.reached);
    [this.distances, this.parents, this.reached] = [distances, parents, reached];
  }

  has(node: number): boolean {
    return this.distances[node] >= 0;
  }

  /** Call it before giving a node a lower distance. */
  reach(node: number, parent: number): void {
    if (!this.has(node)) this.open.introduce((this.reached[this.reachedCount++] = node));
    this.parents[node] = parent;
  }

  /** The nodes from `node` back to where the search began. */
  traceBack(node: number): number[] {
    const nodes: number[] = [];
    for (let at = node; at !== NONE; at = this.parents[at]) nodes.push(at);
    return nodes;
  }

  wipe(): void {
    for (let i = 0; i < this.reachedCount; i++) this.distances[this.reached[i]] = NaN;
    this.reachedCount = 0;
    this.open.clear();
  }
}
