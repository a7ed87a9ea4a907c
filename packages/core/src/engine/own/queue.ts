import { show } from "../../contract/show.js";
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

/** The ranks of an entry: its priority, its cost negated, and its place in the order of pushing. */
const RANKS = 3;

/** A binary heap. Unlike the OpenList it holds nodes, not ids, so a state can be in it twice. */
export class Queue<S> implements NodeQueue<S> {
  private readonly holdings: Holdings<S>;
  /** The queues of the search that are not empty. One that is dropped empty is thus garbage. */
  private readonly busy: Set<Queue<S>>;
  private readonly costWeight: number;
  private readonly nodes: Node<S>[] = [];
  private readonly ranks: number[] = [];
  private pushes = 0;

  constructor(holdings: Holdings<S>, busy: Set<Queue<S>>, ties: "oldest" | undefined) {
    this.holdings = holdings;
    this.busy = busy;
    this.costWeight = ties === "oldest" ? 0 : -1;
  }

  get size(): number {
    return this.nodes.length;
  }

  push(value: SearchNode<S>, priority: number): void {
    const node = asNode(value, "queued");
    if (typeof priority !== "number" || priority !== priority) throw badPriority(priority);
    const { nodes, ranks, holdings } = this;
    holdings.hold(holdings.queued + 1);
    holdings.queued++;
    const last = nodes.push(node) - 1;
    if (last === 0) this.busy.add(this);
    const at = RANKS * last;
    ranks[at] = priority;
    ranks[at + 1] = this.costWeight * node.cost;
    ranks[at + 2] = this.pushes++;
    this.siftUp(last, last);
  }

  pop(): SearchNode<S> {
    const { nodes } = this;
    if (nodes.length === 0) throw misusedBy("popped an empty queue. Test its size first.");
    const top = nodes[0];
    const last = nodes.length - 1;
    // Sink the hole to a leaf and let the last entry rise from there, which halves the comparisons.
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (child + 1 < last && this.compare(child + 1, child) < 0) child++;
      this.move(child, hole);
      hole = child;
    }
    this.siftUp(hole, last);
    nodes.pop();
    this.holdings.queued--;
    if (last === 0) this.busy.delete(this);
    return top;
  }

  clear(): void {
    this.holdings.queued -= this.nodes.length;
    this.nodes.length = 0;
    this.busy.delete(this);
  }

  /** What it holds, in no useful order. */
  entries(): readonly Node<S>[] {
    return this.nodes;
  }

  /** What it holds, as it would be popped. */
  sorted(): Node<S>[] {
    return [...this.nodes.keys()].sort((a, b) => this.compare(a, b)).map((i) => this.nodes[i]);
  }

  private compare(a: number, b: number): number {
    const { ranks } = this;
    const i = RANKS * a;
    const j = RANKS * b;
    if (ranks[i] !== ranks[j]) return ranks[i] < ranks[j] ? -1 : 1;
    if (ranks[i + 1] !== ranks[j + 1]) return ranks[i + 1] < ranks[j + 1] ? -1 : 1;
    return ranks[i + 2] < ranks[j + 2] ? -1 : 1;
  }

  private move(from: number, to: number): void {
    const { nodes, ranks } = this;
    nodes[to] = nodes[from];
    ranks[RANKS * to] = ranks[RANKS * from];
    ranks[RANKS * to + 1] = ranks[RANKS * from + 1];
    ranks[RANKS * to + 2] = ranks[RANKS * from + 2];
  }

  /** Puts the entry at `from` into the hole, or as far above it as it belongs. */
  private siftUp(start: number, from: number): void {
    const { nodes, ranks } = this;
    const node = nodes[from];
    const priority = ranks[RANKS * from];
    const cost = ranks[RANKS * from + 1];
    const age = ranks[RANKS * from + 2];
    let hole = start;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      const at = RANKS * parent;
      const isBehind =
        ranks[at] !== priority
          ? ranks[at] < priority
          : ranks[at + 1] !== cost
            ? ranks[at + 1] < cost
            : ranks[at + 2] < age;
      if (isBehind) break;
      this.move(parent, hole);
      hole = parent;
    }
    nodes[hole] = node;
    ranks[RANKS * hole] = priority;
    ranks[RANKS * hole + 1] = cost;
    ranks[RANKS * hole + 2] = age;
  }
}

function badPriority(priority: unknown): Error {
  return misusedBy(`queued a node with the priority ${show(priority)}. Call push(node, number).`);
}
