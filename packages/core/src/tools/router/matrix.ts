// Many-to-many costs by buckets (Knopp, Sanders, Schultes, Schulz and Wagner, 2007). A search from
// each end of one side leaves its distance in a bucket at every node that it climbs to. A search from
// each end of the other side then reads the buckets that it passes, and so meets all of those at once.
import { Graph } from "../../graph/graph.js";
import { RouteTable } from "../../graph/route-table.js";
import { costOverflow } from "../../space/misuse.js";
import { Guard } from "../../store/guard.js";
import { NONE } from "../../store/parents.js";
import { Scratch } from "../../store/scratch.js";
import type { Arcs } from "./arcs.js";
import type { Snapshot } from "./snapshot.js";

/** The least cost from each source to each target. A target that is NONE has no way to it. */
export function costMatrix<S>(
  snapshot: Snapshot<S>,
  sources: number[],
  targets: number[],
): number[][] {
  const { graph, registry } = snapshot;
  const guard = new Guard();
  const scratch = new Scratch(guard);
  const tables = (snapshot.spare ??= [
    new RouteTable(guard, graph.size),
    new RouteTable(guard, graph.size),
  ]);
  // Only the second kind of search crosses the core, which may be large, so the fewer ends make it.
  const isByRow = sources.length <= targets.length;
  const matrix = sources.map(() => targets.map(() => Infinity));
  try {
    const buckets = new Buckets(tables, graph.isContracted, scratch);
    buckets.fill(isByRow ? targets : sources, isByRow ? graph.entering : graph.leaving);
    (isByRow ? sources : targets).forEach((node, i) => {
      buckets.costsFrom(node, isByRow ? graph.leaving : graph.entering).forEach((cost, j) => {
        if (cost === Infinity) throw costOverflow(registry.get(targets[isByRow ? j : i]));
        if (cost >= 0) matrix[isByRow ? i : j][isByRow ? j : i] = cost;
      });
    });
    return matrix;
  } finally {
    for (const table of tables) table.wipe();
    scratch.release();
  }
}

class Buckets {
  private readonly table: RouteTable;
  /** It has reached each node that has a bucket, and holds the bucket's number as its parent. */
  private readonly numbers: RouteTable;
  private readonly isContracted: Uint8Array;
  /** Once it is filled, a move from each bucket to each end that has climbed to it. */
  private entries: Graph;
  private costs = new Float64Array(0);

  constructor([table, numbers]: RouteTable[], isContracted: Uint8Array, scratch: Scratch) {
    this.table = table;
    this.numbers = numbers;
    this.isContracted = isContracted;
    this.entries = new Graph(scratch, { withCosts: true });
  }

  fill(ends: number[], arcs: Arcs): void {
    const { table, numbers, entries } = this;
    entries.grow(ends.length);
    ends.forEach((end, index) => {
      entries.begin(index);
      for (this.begin(end); table.open.size > 0;) {
        const node = table.open.pop();
        if (!numbers.has(node)) numbers.reach(node, numbers.reachedCount);
        numbers.distances[node] = 0;
        entries.add(numbers.parents[node], table.distances[node]);
        if (this.isContracted[node] === 1) this.relax(node, arcs);
      }
    });
    entries.grow(numbers.reachedCount);
    this.entries = entries.reversed();
    this.costs = new Float64Array(ends.length);
  }

  /** The cost between a node and each of the ends, or NaN for no way. The next call overwrites it. */
  costsFrom(start: number, arcs: Arcs): Float64Array {
    const { table, numbers, entries } = this;
    const costs = this.costs.fill(NaN);
    const ends = entries.targets.values;
    let unmet = costs.length;
    // Costs only fall, so once every end is met, nothing beyond the dearest first meeting can help.
    let dearest = 0;
    for (this.begin(start); table.open.size > 0;) {
      const node = table.open.pop();
      const distance = table.distances[node];
      if (unmet === 0 && distance >= dearest) break;
      this.relax(node, arcs);
      if (!numbers.has(node)) continue;
      const bucket = numbers.parents[node];
      const last = entries.ends.values[bucket];
      for (let entry = entries.firsts.values[bucket]; entry < last; entry++) {
        const cost = distance + entries.costOf(entry);
        if (cost >= costs[ends[entry]]) continue;
        if (Number.isNaN(costs[ends[entry]])) unmet--;
        if (cost > dearest) dearest = cost;
        costs[ends[entry]] = cost;
      }
    }
    return costs;
  }

  private begin(node: number): void {
    this.table.wipe();
    if (node !== NONE) this.reach(node, 0);
  }

  private relax(node: number, { firsts, counts, others, costs }: Arcs): void {
    const { distances } = this.table;
    for (let arc = firsts[node], end = arc + counts[node]; arc < end; arc++) {
      const distance = distances[node] + costs.values[arc];
      if (!(distance >= distances[others.values[arc]])) this.reach(others.values[arc], distance);
    }
  }

  private reach(node: number, distance: number): void {
    const { table } = this;
    table.reach(node, NONE);
    table.distances[node] = distance;
    table.open.offer(node, distance, 0);
  }
}
