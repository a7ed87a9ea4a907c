import type { Guard } from "../store/guard.js";
import { NONE } from "../store/parents.js";
import type { Graph } from "./graph.js";
import { RouteTable } from "./route-table.js";

/** The least costs over a graph from some sources, by Dijkstra's algorithm. */
export class Distances {
  private readonly graph: Graph;
  private readonly guard: Guard;
  private readonly table: RouteTable;

  /** `costAt` gives the cost with which a source begins, and Infinity for any other node. */
  constructor(graph: Graph, guard: Guard, costAt: (node: number) => number) {
    this.graph = graph;
    this.guard = guard;
    this.table = new RouteTable(guard, graph.size);
    for (let node = 0; node < graph.size; node++) this.reach(node, NONE, costAt(node));
  }

  /** Settles one more node, and gives false if there is none. */
  step(): boolean {
    const { open, distances } = this.table;
    if (open.size === 0) return false;
    this.guard.tick();
    const node = open.pop();
    this.graph.forEach(node, (next, cost) => this.reach(next, node, distances[node] + cost));
    return true;
  }

  /** The cost of the best route so far, which is the least once `step` has given false. */
  costTo(node: number): number {
    return this.table.has(node) ? this.table.distances[node] : Infinity;
  }

  /** The nodes of that route, from this one back to its source. */
  traceBack(node: number): number[] {
    return this.table.traceBack(node);
  }

  private reach(node: number, parent: number, cost: number): void {
    if (cost >= this.costTo(node)) return;
    this.table.reach(node, parent);
    this.table.distances[node] = cost;
    this.table.open.offer(node, cost, 0);
  }
}
