import type { FloatColumn, IntColumn } from "../../store/columns.js";
import { NONE } from "../../store/parents.js";
import type { Scratch } from "../../store/scratch.js";
import type { Hierarchy } from "./hierarchy.js";
import { RouteTable } from "../../graph/route-table.js";

/** A search for witnesses gives up after so many arcs. That may add a shortcut, and never loses one. */
const MAX_ARCS = 2000;
const ARCS_PER_TARGET = 200;

/**
 * Works out the shortcuts that contracting a node would take. A way through the node needs none if
 * it has a witness: a way round that costs no more.
 */
export class Shortcuts {
  count = 0;
  /** How many ways lead through the node, with a witness or without. */
  ways = 0;
  /** How many arcs all its searches have looked at. */
  work = 0;
  readonly froms: IntColumn;
  readonly tos: IntColumn;
  readonly costs: FloatColumn;
  private readonly graph: Hierarchy;
  private readonly table: RouteTable;
  /** For a target that has no witness yet, the cost of the way through. Otherwise NaN. */
  private readonly wanted: Float64Array;
  /** For each target, the cheapest arc into it that a witness could end with. */
  private readonly lastSteps: FloatColumn;

  constructor(graph: Hierarchy, scratch: Scratch) {
    this.graph = graph;
    this.froms = scratch.ints();
    this.tos = scratch.ints();
    this.costs = scratch.floats();
    this.table = new RouteTable(scratch.guard, graph.size);
    this.wanted = scratch.guard.allocate(Float64Array, graph.size).fill(NaN);
    this.lastSteps = scratch.floats();
  }

  findFor(node: number): void {
    const { entering, leaving } = this.graph;
    const { wanted } = this;
    const targets = leaving.others.values;
    const first = leaving.firsts[node];
    const end = first + leaving.counts[node];
    this.count = this.ways = 0;
    this.findLastSteps(node);
    for (let i = entering.firsts[node], last = i + entering.counts[node]; i < last; i++) {
      const from = entering.others.values[i];
      for (let arc = first; arc < end; arc++) {
        if (targets[arc] === from) continue;
        this.ways++;
        wanted[targets[arc]] = entering.costs.values[i] + leaving.costs.values[arc];
      }
      this.findWitnesses(from, node);
      for (let arc = first; arc < end; arc++) {
        const to = targets[arc];
        if (!(wanted[to] >= 0)) continue;
        this.froms.set(this.count, from);
        this.tos.set(this.count, to);
        this.costs.set(this.count++, wanted[to]);
        wanted[to] = NaN;
      }
    }
  }

  private findLastSteps(node: number): void {
    const { entering, leaving } = this.graph;
    const others = entering.others.values;
    const costs = entering.costs.values;
    this.lastSteps.reserve(leaving.counts[node]);
    for (let i = 0; i < leaving.counts[node]; i++) {
      const target = leaving.others.values[leaving.firsts[node] + i];
      let least = Infinity;
      for (
        let arc = entering.firsts[target], end = arc + entering.counts[target];
        arc < end;
        arc++
      ) {
        if (costs[arc] < least && others[arc] !== node) least = costs[arc];
      }
      this.lastSteps.values[i] = least;
    }
  }

  /** The distance beyond which no node can be the last but one of a witness that is still wanted. */
  private radius(node: number): number {
    const { firsts, counts, others } = this.graph.leaving;
    let radius = -1;
    for (let i = 0; i < counts[node]; i++) {
      const reach = this.wanted[others.values[firsts[node] + i]] - this.lastSteps.values[i];
      if (reach > radius) radius = reach;
    }
    return radius;
  }

  /** A short Dijkstra search around `avoided`, which strikes out each target that it gets to in time. */
  private findWitnesses(from: number, avoided: number): void {
    const { table, wanted } = this;
    const { open, distances } = table;
    const { firsts, counts } = this.graph.leaving;
    const others = this.graph.leaving.others.values;
    const costs = this.graph.leaving.costs.values;
    let radius = this.radius(avoided);
    const allowed = Math.min(MAX_ARCS, ARCS_PER_TARGET * counts[avoided]);
    let arcsLeft = allowed;
    table.reach(from, NONE);
    distances[from] = 0;
    for (
      let node = from;
      distances[node] <= radius && counts[node] <= arcsLeft;
      node = open.pop()
    ) {
      arcsLeft -= counts[node];
      for (let arc = firsts[node], end = arc + counts[node]; arc < end; arc++) {
        const next = others[arc];
        const distance = distances[node] + costs[arc];
        if (distance <= wanted[next]) {
          wanted[next] = NaN;
          radius = this.radius(avoided);
        }
        if (distance > radius || distance >= distances[next] || next === avoided) continue;
        table.reach(next, node);
        distances[next] = distance;
        open.offer(next, distance, 0);
      }
      if (open.size === 0) break;
    }
    this.work += allowed - arcsLeft;
    table.wipe();
  }
}
