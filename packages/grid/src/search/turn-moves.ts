import type { TurnCosts } from "../geometry/turn-costs.js";
import { DX, DY, firstWay, lengthOf, NO_WAY } from "../geometry/ways.js";
import type { Moves, Route, Workspace } from "./moves.js";

/** The eight ways, and NO_WAY. */
export const FACINGS = 9;

/** Steps that pay for turning. A node is an index and a facing, which a link does away with. */
export class TurnMoves implements Moves {
  private readonly workspace: Workspace;
  private readonly turns: TurnCosts;

  constructor(workspace: Workspace, turns: TurnCosts) {
    this.workspace = workspace;
    this.turns = turns;
  }

  startAt(index: number, facing: number): number {
    return FACINGS * index + facing;
  }

  indexIn(node: number): number {
    return (node / FACINGS) | 0;
  }

  routeOf(nodes: readonly number[], cost: number): Route {
    const { layout } = this.workspace.map;
    return { path: nodes.map((node) => layout.cellAt(this.indexIn(node))), cost };
  }

  expand(node: number): void {
    const { map, table, estimate } = this.workspace;
    const { layout, layer } = map;
    const index = this.indexIn(node);
    const facing = node - FACINGS * index;
    const y = layout.yOf(index);
    const x = index - layout.at(0, y);
    for (let ways = map.exits[index]; ways !== 0; ways &= ways - 1) {
      const way = firstWay(ways);
      const next = index + layout.offsets[way];
      const cost = layer.costs[next] * lengthOf(way) + this.turns.between(facing, way);
      if (cost < Infinity && table.improve(FACINGS * next + way, cost)) {
        table.queue(FACINGS * next + way, estimate.at(x + DX[way], y + DY[way]));
      }
    }
    if (!layer.links.isEmpty) this.takeLinks(index);
  }

  private takeLinks(index: number): void {
    const { map, table, estimate } = this.workspace;
    map.forEachLink(index, "leaving", (next, cost) => {
      const node = this.startAt(next, NO_WAY);
      if (table.improve(node, cost)) table.queue(node, estimate.atIndex(next));
    });
  }
}
