import type { NodeProblem, NodeTable } from "@statespace/core";
import { firstWay, lengthOf } from "../geometry/ways.js";
import type { Snapshot } from "../terrain/snapshot.js";
import { detoursBefore } from "./detours.js";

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
  private readonly roundsUp: boolean;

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
    this.wayStep = map.layout.hasDiagonals ? 1 : 2;
    this.hasLinks = !map.layer.links.isEmpty;
    this.roundsUp = !this.hasLinks && map.layer.tally().least >= 1;
  }

  start(): void {
    const { map } = this;
    const { layout } = map;
    // A change to a cell affects only the moves that begin at it or beside it.
    const unsure: number[] = [];
    for (const index of this.changed) {
      layout.forEach(layout.widen(layout.areaOf(index), 1, 1), (at) => unsure.push(at));
    }
    const border = this.forgetBehind(unsure.filter((index) => this.isBroken(index)));
    border.forEach(this.requeue);
    for (const index of unsure) {
      for (let ways = map.exits[index]; ways !== 0; ways &= ways - 1) {
        this.requeue(index + layout.offsets[firstWay(ways)]);
      }
      map.forEachLink(index, "leaving", this.requeue);
    }
    for (const [index, cost] of this.sources) {
      if (map.isOpen(index)) this.visit(index, cost);
      this.requeue(index);
    }
  }

  expand(index: number, next: number): void {
    const { map, table, wayStep } = this;
    map.refresh();
    const { exits, layout } = map;
    const { offsets } = layout;
    const cost = map.layer.costs[index];
    let ways = 0;
    for (let way = 0; way < 8; way += wayStep) ways |= exits[index - offsets[way]] & (1 << way);
    if (next >= 0 && !(this.hasLinks && map.linkCost(index, next) < Infinity)) {
      ways &= ~detoursBefore(map.layer, exits, next, layout.wayBetween(index, next));
    }
    for (; ways !== 0; ways &= ways - 1) {
      const way = firstWay(ways);
      const previous = index - offsets[way];
      if (table.improve(previous, cost * lengthOf(way))) this.queue(previous);
    }
    if (this.hasLinks) map.forEachLink(index, "entering", this.visit);
  }

  private readonly visit = (index: number, cost: number): void => {
    if (this.table.improve(index, cost)) this.queue(index);
  };

  /**
   * If no move costs less than 1, two cells whose costs round up alike cannot improve each other, and may
   * go in either order. Whole priorities make the queue much faster.
   */
  private queue(index: number): void {
    const cost = this.roundsUp ? this.table.costOf(index) : 0;
    this.table.queue(index, Math.ceil(cost) - cost);
  }

  private readonly requeue = (index: number): void => {
    if (this.table.isExpanded(index)) this.queue(index);
  };

  /** Whether the first move on a cell's way has gone, or become dearer. */
  private isBroken(index: number): boolean {
    const { map, table } = this;
    const next = table.parentOf(index);
    if (next < 0) return !map.isOpen(index) && table.costOf(index) < Infinity;
    const step = map.stepCost(index, map.layout.wayBetween(index, next));
    return table.costOf(next) + Math.min(step, map.linkCost(index, next)) > table.costOf(index);
  }

  /**
   * Forgets the ways that lead through some cells. It gives cells that may offer those new ones: among
   * them are all that a forgotten cell can move to and that still have a way, but for the targets.
   */
  private forgetBehind(waiting: number[]): number[] {
    const { map, table, wayStep } = this;
    const { layout, links } = map.layer;
    const border: number[] = [];
    for (let index; (index = waiting.pop()) !== undefined;) {
      table.forget(index);
      for (let way = 0; way < 8; way += wayStep) {
        const other = index + layout.offsets[way];
        const next = table.parentOf(other);
        if (next === index) waiting.push(other);
        else if (next >= 0) border.push(other);
      }
      if (!this.hasLinks) continue;
      for (const other of links.entering.get(index)?.keys() ?? []) {
        if (table.parentOf(other) === index) waiting.push(other);
      }
      map.forEachLink(index, "leaving", (other) => border.push(other));
    }
    return border;
  }
}
