import type { NodeTable } from "@statespace/core";
import type { Layout } from "../geometry/layout.js";
import { DX, DY, firstWay, lengthOf } from "../geometry/ways.js";
import type { Snapshot } from "../terrain/snapshot.js";
import { detoursAfter } from "./detours.js";
import type { Estimate } from "./estimate.js";
import type { Moves, Route, Workspace } from "./moves.js";

/** Moves of one cell at a time, which is exact on any map. A node is an index. */
export class StepMoves implements Moves {
  private readonly map: Snapshot;
  private readonly table: NodeTable;
  private readonly estimate: Estimate;
  private readonly layout: Layout;
  private readonly hasLinks: boolean;

  constructor({ map, table, estimate }: Workspace) {
    this.map = map;
    this.table = table;
    this.estimate = estimate;
    this.layout = map.layout;
    this.hasLinks = !map.layer.links.isEmpty;
  }

  startAt(index: number): number {
    return index;
  }

  indexIn(node: number): number {
    return node;
  }

  routeOf(nodes: readonly number[], cost: number): Route {
    return { path: nodes.map((index) => this.layout.cellAt(index)), cost };
  }

  expand(index: number, before: number): void {
    const { table, estimate, layout, map } = this;
    const { costs } = map.layer;
    const { offsets } = layout;
    const y = layout.yOf(index);
    const x = index - layout.at(0, y);
    let ways = map.exits[index];
    const hasStepped = before >= 0 && !(this.hasLinks && map.linkCost(before, index) < Infinity);
    if (hasStepped) {
      ways &= ~detoursAfter(map.layer, map.exits, before, layout.wayBetween(before, index));
    }
    for (; ways !== 0; ways &= ways - 1) {
      const way = firstWay(ways);
      const next = index + offsets[way];
      if (!table.improve(next, costs[next] * lengthOf(way))) continue;
      if (estimate.isPlain) table.queue(next, estimate.atPlain(x + DX[way], y + DY[way]));
      else this.queue(next);
    }
    if (this.hasLinks) this.takeLinks(index);
  }

  private takeLinks(index: number): void {
    this.map.forEachLink(index, "leaving", (next, cost) => {
      if (this.table.improve(next, cost)) this.queue(next);
    });
  }

  private queue(index: number): void {
    this.table.queue(index, this.estimate.atIndex(index));
  }
}
