import type { NodeProblem, NodeTable } from "@statespace/core";
import { firstWay, lengthOf } from "../geometry/ways.js";
import type { Snapshot } from "../terrain/snapshot.js";

/** A target's index, and the cost with which it begins. */
export type Source = readonly [index: number, cost: number];

/**
 * The search backwards from the targets of a flow field. A node is an index, and its parent is the
 * next cell on its way. Given the cells that have changed since the table was filled, it repairs it.
 */
export class FlowProblem implements NodeProblem {
  private readonly map: Snapshot;
  private readonly table: NodeTable;
  private readonly sources: readonly Source[];
  private readonly changed: readonly number[];
  /** Of the ways 0 to 7, every so many is one that units may move in. */
  private readonly wayStep: number;
  private readonly hasLinks: boolean;

  constructor(
    map: Snapshot,
    table: NodeTable,
    sources: readonly Source[],
    changed: readonly number[] = [],
  ) {
    this.map = map;
    this.table = table;
    this.sources = sources;
    this.changed = changed;
    this.wayStep = map.layout.diagonal === "never" ? 2 : 1;
    this.hasLinks = !map.layer.links.isEmpty;
  }

  start(): void {
    const { map } = this;
    const { layout } = map;
    // A change to a cell affects only the moves that begin at it or beside it.
    const unsure: number[] = [];
    for (const index of this.changed) {
      layout.forEach(layout.widen(layout.areaOf(index), 1, 1), (at) => unsure.push(at));
    }
    this.forgetBehind(
      unsure.filter((index) => this.isBroken(index)),
      unsure,
    );
    for (const index of unsure) this.queueAhead(index);
    for (const [index, cost] of this.sources) if (map.isOpen(index)) this.visit(index, cost);
  }

  expand(index: number): void {
    const { map, table, wayStep } = this;
    map.refresh();
    const { offsets } = map.layout;
    const cost = map.layer.costs[index];
    for (let way = 0; way < 8; way += wayStep) {
      if (!map.isEnteredBy(index, way)) continue;
      const previous = index - offsets[way];
      if (table.improve(previous, cost * lengthOf(way))) table.queue(previous);
    }
    if (this.hasLinks) map.forEachLink(index, "entering", this.visit);
  }

  private readonly visit = (index: number, cost: number): void => {
    if (this.table.improve(index, cost)) this.table.queue(index);
  };

  /** Whether the first move on a cell's way has gone, or become dearer. */
  private isBroken(index: number): boolean {
    const { map, table } = this;
    const next = table.parentOf(index);
    if (next < 0) return !map.isOpen(index) && table.costOf(index) < Infinity;
    const step = map.stepCost(index, map.layout.wayBetween(index, next));
    return table.costOf(next) + Math.min(step, map.linkCost(index, next)) > table.costOf(index);
  }

  /** Forgets the ways that lead through some cells, and lists the cells that it leaves without one. */
  private forgetBehind(waiting: number[], forgotten: number[]): void {
    const { table, wayStep } = this;
    const { layout, links } = this.map.layer;
    for (let index; (index = waiting.pop()) !== undefined;) {
      table.forget(index);
      forgotten.push(index);
      for (let way = 0; way < 8; way += wayStep) {
        const previous = index - layout.offsets[way];
        if (table.parentOf(previous) === index) waiting.push(previous);
      }
      if (!this.hasLinks) continue;
      for (const previous of links.entering.get(index)?.keys() ?? []) {
        if (table.parentOf(previous) === index) waiting.push(previous);
      }
    }
  }

  /** Queues the cells that a cell can move to, so that each offers it a way again. */
  private queueAhead(index: number): void {
    const { map, table } = this;
    for (let ways = map.exits[index]; ways !== 0; ways &= ways - 1) {
      const next = index + map.layout.offsets[firstWay(ways)];
      if (table.isExpanded(next)) table.queue(next);
    }
    if (!this.hasLinks) return;
    map.forEachLink(index, "leaving", (next) => table.isExpanded(next) && table.queue(next));
  }
}
