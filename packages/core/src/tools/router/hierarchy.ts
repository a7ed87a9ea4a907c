// A contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008). To contract a node is to
// take it out of the graph, and add a shortcut for each least-cost way through it. The node keeps its
// own arcs, which therefore lead up: to nodes that are contracted later, or never. Those are the
// core. Between any two nodes, some least-cost route then goes up, across the core, and down.
//
// This holds after any number of contractions, so they can stop wherever they cease to pay.
import type { Graph } from "../../graph/graph.js";
import type { Guard } from "../../store/guard.js";
import { NONE } from "../../store/parents.js";
import { Arcs } from "./arcs.js";

export class Hierarchy {
  readonly size: number;
  readonly isContracted: Uint8Array;
  leaving: Arcs;
  entering: Arcs;
  /** How many arcs the core has. */
  coreArcs = 0;

  /** Begins with every node in the core. It drops loops, and all but the cheapest of parallel moves. */
  constructor(guard: Guard, graph: Graph) {
    const { size } = graph;
    const outDegrees = guard.allocate(Int32Array, size);
    const inDegrees = guard.allocate(Int32Array, size);
    let from = 0;
    const count = (to: number): void => {
      outDegrees[from]++;
      inDegrees[to]++;
    };
    for (; from < size; from++) {
      guard.tick();
      graph.forEach(from, count);
    }
    this.size = size;
    this.isContracted = guard.allocate(Uint8Array, size);
    const leaving = (this.leaving = new Arcs(guard, outDegrees));
    const entering = (this.entering = new Arcs(guard, inDegrees));

    // Sources come in order, so a parallel move finds its twin last among the arcs into its target.
    const newestArcTo = guard.allocate(Int32Array, size).fill(NONE);
    const add = (to: number, cost: number): void => {
      if (to === from) return;
      const twin = newestArcTo[to];
      if (twin < leaving.firsts[from]) {
        newestArcTo[to] = leaving.add(from, to, cost, NONE);
        entering.add(to, from, cost, NONE);
        this.coreArcs++;
      } else if (cost < leaving.costs.values[twin]) {
        leaving.costs.values[twin] = cost;
        entering.costs.values[entering.firsts[to] + entering.counts[to] - 1] = cost;
      }
    };
    for (from = 0; from < size; from++) {
      guard.tick();
      graph.forEach(from, add);
    }
  }

  addShortcut(from: number, to: number, cost: number, middle: number): void {
    if (this.leaving.put(from, to, cost, middle)) this.coreArcs++;
    this.entering.put(to, from, cost, middle);
  }

  /** Takes a node out of the core, once its shortcuts are in. No limit can interrupt this. */
  remove(node: number): void {
    unlink(node, this.leaving, this.entering);
    unlink(node, this.entering, this.leaving);
    this.coreArcs -= this.leaving.counts[node] + this.entering.counts[node];
    this.isContracted[node] = 1;
  }

  compact(): void {
    this.leaving = this.leaving.compacted();
    this.entering = this.entering.compacted();
  }
}

function unlink(node: number, own: Arcs, opposite: Arcs): void {
  for (let arc = own.firsts[node], end = arc + own.counts[node]; arc < end; arc++) {
    opposite.remove(own.others.values[arc], node);
  }
}
