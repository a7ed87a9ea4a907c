import { show } from "../../contract/show.js";
import { toleranceOf } from "../../space/cost-sum.js";
import { SlotHeap } from "../../store/slot-heap.js";
import type { Holdings } from "./holdings.js";
import { asNode, misusedBy, type Node, type SearchNode } from "./node.js";

/**
 * A priority queue for a strategy of your own. What it holds is the search's frontier.
 *
 * @category Writing a strategy
 */
export interface NodeQueue<S = unknown> {
  /** How many nodes it holds. */
  readonly size: number;
  /** Adds a node, even if it holds the same state already. */
  push(node: SearchNode<S>, priority: number): void;
  /** Takes out the least priority. Ties go to the larger cost, and then to the oldest. */
  pop(): SearchNode<S>;
  /** Empties it. */
  clear(): void;
}

/** Unlike the OpenList it holds nodes, not ids, so a state can be in it twice. */
export class Queue<S> implements NodeQueue<S> {
  private readonly holdings: Holdings<S>;
  /** The queues of the search that are not empty. One that is dropped empty is thus garbage. */
  private readonly busy: Set<Queue<S>>;
  private readonly costWeight: number;
  private readonly heap = new SlotHeap();
  /** By slot. A node stays put, since moving objects about costs the garbage collector dear. */
  private readonly nodes: (Node<S> | undefined)[] = [];
  private readonly freeSlots: number[] = [];
  private current = NaN;

  constructor(holdings: Holdings<S>, busy: Set<Queue<S>>, ties: "oldest" | undefined) {
    this.holdings = holdings;
    this.busy = busy;
    this.costWeight = ties === "oldest" ? 0 : -1;
  }

  get size(): number {
    return this.heap.size;
  }

  push(value: SearchNode<S>, priority: number): void {
    const node = asNode(value, "queued");
    if (typeof priority !== "number" || priority !== priority) throw badPriority(priority);
    const { nodes, heap, holdings } = this;
    holdings.hold(holdings.queued + 1);
    holdings.queued++;
    if (heap.size === 0) this.busy.add(this);
    const slot = this.freeSlots.pop() ?? nodes.length;
    nodes[slot] = node;
    // A priority that differs from the last one popped only by rounding ties with it.
    const isTie =
      Math.abs(priority - this.current) <= toleranceOf(this.current, 2 * (node.roundings ?? 0));
    heap.push(slot, isTie ? this.current : priority, this.costWeight * node.cost);
  }

  pop(): SearchNode<S> {
    const { nodes, heap } = this;
    if (heap.size === 0) throw misusedBy("popped an empty queue. Test its size first.");
    const slot = heap.pop();
    const node = nodes[slot] as Node<S>;
    const priority = heap.priorityOf(slot);
    this.current = priority < Infinity ? priority : NaN;
    nodes[slot] = undefined;
    this.freeSlots.push(slot);
    this.holdings.queued--;
    if (heap.size === 0) this.busy.delete(this);
    return node;
  }

  clear(): void {
    this.holdings.queued -= this.heap.size;
    this.heap.clear();
    this.nodes.length = this.freeSlots.length = 0;
    this.busy.delete(this);
  }

  /** What it holds, in no useful order. */
  entries(): readonly Node<S>[] {
    return this.nodes.filter((node) => node !== undefined);
  }

  /** What it holds, as it would be popped. */
  sorted(): Node<S>[] {
    return this.heap.sorted().map((slot) => this.nodes[slot] as Node<S>);
  }
}

function badPriority(priority: unknown): Error {
  return misusedBy(`queued a node with the priority ${show(priority)}. Call push(node, number).`);
}
