import type { Guard } from "../../store/guard.js";
import { Heap } from "../../store/heap.js";
import type { Scratch } from "../../store/scratch.js";
import type { Arcs } from "./arcs.js";
import type { Hierarchy } from "./hierarchy.js";
import { Payoff } from "./payoff.js";
import { Shortcuts } from "./shortcuts.js";

/** A node with more arcs one way stays in the core, and so does each neighbor of a far larger hub. */
const MAX_DEGREE = 64;
const MAX_NEIGHBOR_DEGREE = 1024;
/** How many levels weigh as much as one shortcut for each arc removed. */
const SHORTCUT_WEIGHT = 4;
/** A first guess at the share of ways through a node that need a shortcut. It saves a search. */
const LIKELY_SHARE = 0.7;
/** A node may go ahead of one that seems this much less important, which saves searches too. */
const LEEWAY = 0.5;

/** Contracts nodes one by one, the least important first, for as long as that pays. */
export class Contraction {
  private readonly graph: Hierarchy;
  private readonly guard: Guard;
  private readonly shortcuts: Shortcuts;
  private readonly queue: Heap;
  /** The longest chain of contracted nodes below each node. */
  private readonly levels: Int32Array;
  private readonly payoff: Payoff;
  private ranked = 0;

  constructor(graph: Hierarchy, scratch: Scratch) {
    this.graph = graph;
    this.guard = scratch.guard;
    this.shortcuts = new Shortcuts(graph, scratch);
    this.queue = new Heap(scratch);
    this.queue.reserve(graph.size, graph.size);
    this.levels = scratch.guard.allocate(Int32Array, graph.size);
    this.payoff = new Payoff(graph, scratch.guard);
  }

  /** Looks at so many nodes at most, and tells whether it has finished. */
  advance(budget: number): boolean {
    const { graph, queue } = this;
    for (let left = budget; left > 0; left--) {
      this.guard.tick();
      if (!this.payoff.lasts(this.shortcuts.work)) return true;
      if (this.ranked === graph.size && queue.size === 0) return true;
      if (this.ranked < graph.size) {
        this.rank(this.ranked++);
        continue;
      }
      const node = queue.pop();
      if (this.isCrowded(node, graph.leaving, graph.entering)) continue;
      if (this.isCrowded(node, graph.entering, graph.leaving)) continue;
      // A priority goes stale as neighbors are contracted, so it is worked out anew at the front.
      const priority = this.importanceOf(node);
      if (queue.size > 0 && priority > queue.topPriority + LEEWAY) queue.offer(node, priority, 0);
      else this.contract(node);
    }
    return false;
  }

  private rank(node: number): void {
    const [out, into] = [this.graph.leaving.counts[node], this.graph.entering.counts[node]];
    const shortcuts = LIKELY_SHARE * (out * into - Math.min(out, into));
    this.queue.introduce(node);
    this.queue.offer(node, (SHORTCUT_WEIGHT * shortcuts) / Math.max(1, out + into), 0);
  }

  private isCrowded(node: number, own: Arcs, opposite: Arcs): boolean {
    if (own.counts[node] > MAX_DEGREE) return true;
    for (let arc = own.firsts[node], end = arc + own.counts[node]; arc < end; arc++) {
      if (opposite.counts[own.others.values[arc]] > MAX_NEIGHBOR_DEGREE) return true;
    }
    return false;
  }

  /** Few shortcuts keep the graph sparse, and a low level keeps the way up short. */
  private importanceOf(node: number): number {
    const { leaving, entering } = this.graph;
    this.shortcuts.findFor(node);
    const removed = leaving.counts[node] + entering.counts[node];
    this.payoff.note(node, this.shortcuts.ways, this.shortcuts.count);
    return this.levels[node] + (SHORTCUT_WEIGHT * this.shortcuts.count) / Math.max(1, removed);
  }

  /** Uses the shortcuts that `importanceOf` has just found. */
  private contract(node: number): void {
    const { graph } = this;
    const { count, froms, tos, costs } = this.shortcuts;
    for (let i = 0; i < count; i++) {
      graph.addShortcut(froms.values[i], tos.values[i], costs.values[i], node);
    }
    graph.remove(node);
    this.raiseNeighbors(node, graph.leaving);
    this.raiseNeighbors(node, graph.entering);
  }

  private raiseNeighbors(node: number, { firsts, counts, others }: Arcs): void {
    const { levels } = this;
    for (let arc = firsts[node], end = arc + counts[node]; arc < end; arc++) {
      const other = others.values[arc];
      levels[other] = Math.max(levels[other], levels[node] + 1);
    }
  }
}
