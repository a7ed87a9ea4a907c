import type { SearchContext } from "../../engine/context.js";
import type { Graph } from "../../graph/graph.js";
import { NO_COST } from "../../space/cost-sum.js";
import { isObject, isSameData } from "../../space/same-data.js";
import { CostColumn } from "../../store/cost-column.js";
import { NONE } from "../../store/parents.js";
import { ValueColumn } from "../../store/value-column.js";
import type { Capture } from "../shared/capture.js";

/**
 * Counts the paths to each node by Kahn's algorithm: a node hands its count on once every move to it
 * has been counted. That never comes about for the nodes on a cycle, or beyond one.
 */
export class Tally<S> {
  private readonly context: SearchContext<S>;
  private readonly graph: Graph;
  private readonly names: ValueColumn<unknown>;
  private readonly isParallel: boolean;
  /** Counts are long, so each is dropped once it has been handed on. */
  private readonly counts = new ValueColumn<bigint | undefined>();
  /** By node, the moves to it that are still to be counted, and the node of the latest that was. */
  private readonly uncounted: Int32Array;
  private readonly latestSources: Int32Array;
  /** Under `maxCost`, the cost of the dearest path to each node. */
  private readonly dearest: CostColumn | undefined = undefined;
  private readonly queue: Int32Array;
  private head = 0;
  private tail = 0;

  constructor(
    context: SearchContext<S>,
    { graph, names, startCount }: Capture<S>,
    isParallel: boolean,
  ) {
    const table = (): Int32Array => context.guard.allocate(Int32Array, graph.size);
    this.context = context;
    this.graph = graph;
    this.names = names;
    this.isParallel = isParallel;
    this.uncounted = table();
    this.latestSources = table().fill(NONE);
    this.queue = table();
    this.counts.set(graph.size, undefined);
    for (let move = 0; move < graph.moveCount; move++) this.uncounted[graph.targets.values[move]]++;
    for (let start = 0; start < startCount; start++) {
      this.counts.set(start, 1n);
      if (this.isCounted(start)) this.queue[this.tail++] = start;
    }
    if (context.maxCost === Infinity) return;
    (this.dearest = new CostColumn(context.scratch)).reserve(graph.size);
    for (let node = 0; node < graph.size; node++) this.dearest.set(node, NO_COST);
  }

  /** Hands on the counts of so many nodes, and tells whether more are waiting. */
  advance(nodes: number): boolean {
    for (let left = nodes; left > 0 && this.head < this.tail; left--) {
      this.context.guard.tick();
      this.handOn(this.queue[this.head++]);
    }
    return this.head < this.tail;
  }

  private handOn(node: number): void {
    const { graph, counts, latestSources } = this;
    const count = this.countOf(node);
    let repeats: Set<number> | undefined;
    for (let move = graph.firsts.values[node]; move < graph.ends.values[node]; move++) {
      const next = graph.targets.values[move];
      const isRepeat =
        !this.isParallel &&
        latestSources[next] === node &&
        (repeats ??= this.repeatsOf(node)).has(move);
      if (!isRepeat) {
        const before = counts.get(next);
        counts.set(next, before === undefined ? count : before + count);
      }
      latestSources[next] = node;
      if (--this.uncounted[next] === 0) this.queue[this.tail++] = next;
      counts.set(node, undefined);
    }
    if (this.dearest !== undefined) this.raiseCosts(node, this.dearest);
  }

  /** The moves of a node, in the groups that count once: by their end, and then by their name. */
  private groupsOf(node: number): number[][] {
    const groups = new Map<string, { name: unknown; moves: number[] }[]>();
    this.graph.forEach(node, (next, _cost, move) => {
      const name = this.names.at(move);
      const label = this.isParallel ? `${move}` : `${next} ${isObject(name) ? "" : String(name)}`;
      const alike = groups.get(label) ?? [];
      const group = alike.find((each) => isSameData(each.name, name));
      if (group?.moves.push(move) === undefined) alike.push({ name, moves: [move] });
      groups.set(label, alike);
    });
    return [...groups.values()].flat().map(({ moves }) => moves);
  }

  private repeatsOf(node: number): Set<number> {
    return new Set(this.groupsOf(node).flatMap((moves) => moves.slice(1)));
  }

  private raiseCosts(node: number, dearest: CostColumn): void {
    const { graph } = this;
    for (const moves of this.groupsOf(node)) {
      const next = graph.targets.values[moves[0]];
      const cost = moves.reduce((least, move) => Math.min(least, graph.costOf(move)), Infinity);
      if (dearest.costOf(node) + cost > dearest.costOf(next)) dearest.extend(next, node, cost);
    }
  }

  isCounted(node: number): boolean {
    return this.uncounted[node] === 0;
  }

  /** For a counted node that has no moves, or has not handed its count on. */
  countOf(node: number): bigint {
    return this.counts.get(node) as bigint;
  }

  /** Whether some path to a counted node costs more than `maxCost`. */
  isTooDear(node: number): boolean {
    return this.dearest !== undefined && this.context.isTooDear(this.dearest.get(node));
  }
}
