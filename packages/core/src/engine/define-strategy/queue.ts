import { show } from "../../contract/show.js";
import { toleranceOf } from "../../space/cost-sum.js";
import type { Holdings } from "./holdings.js";
import { asNode, misusedBy, type SearchNode } from "./node.js";
import type { Slots } from "./slots.js";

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

/** It has slots only while it holds a node, so one that is dropped empty keeps no memory. */
export class Queue<S> implements NodeQueue<S> {
  size = 0;
  private readonly holdings: Holdings<S>;
  private readonly costWeight: number;
  private slots: Slots<S> | undefined = undefined;
  private current = NaN;

  constructor(holdings: Holdings<S>, ties: "oldest" | undefined) {
    this.holdings = holdings;
    this.costWeight = ties === "oldest" ? 0 : 1;
  }

  push(value: SearchNode<S>, priority: number): void {
    const node = asNode(value, "queued");
    if (typeof priority !== "number" || priority !== priority) throw badPriority(priority);
    const { holdings, current } = this;
    holdings.hold(holdings.queued + 1);
    const slots = (this.slots ??= holdings.borrowSlots());
    // A priority that differs from the last one popped only by rounding ties with it.
    const isTie = Math.abs(priority - current) <= toleranceOf(current, 2 * (node.roundings ?? 0));
    slots.open.offer(slots.put(node), isTie ? current : priority, this.costWeight * node.cost);
    holdings.queued++;
    this.size++;
  }

  pop(): SearchNode<S> {
    const { slots } = this;
    if (slots === undefined) throw misusedBy("popped an empty queue. Test its size first.");
    const priority = slots.open.topPriority;
    const node = slots.take();
    this.current = priority < Infinity ? priority : NaN;
    this.holdings.queued--;
    this.holdings.lastPopped = slots;
    if (--this.size === 0) this.clear();
    return node;
  }

  clear(): void {
    if (this.slots !== undefined) this.holdings.returnSlots(this.slots);
    this.holdings.queued -= this.size;
    this.size = 0;
    this.slots = undefined;
  }
}

function badPriority(priority: unknown): Error {
  return misusedBy(`queued a node with the priority ${show(priority)}. Call push(node, number).`);
}
