import type { Cell } from "../geometry/cell.js";
import { DX, DY, firstWay, lengthOf, wayOfStep } from "../geometry/ways.js";
import { detoursAfter } from "./detours.js";
import type { Moves, Route, Workspace } from "./moves.js";

/** Runs end on every 16th row and column, so that they stay short and those on one line meet. */
const RUN_MASK = 15;
/** Runs look at cells that a search straight to its end never needs, so they begin only after this. */
const FIRST_STEPS = 128;

/**
 * Steps on a map without links. Within a stretch of one terrain a straight step has only one
 * way on that is no detour, so a move runs on through such cells, and they are never queued.
 */
export class RunMoves implements Moves {
  private readonly workspace: Workspace;
  private readonly least: number;
  /** The ways that can be runs. Without diagonals, a step along a row may always turn. */
  private readonly runs: number;
  private expansions = 0;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    this.least = workspace.map.layer.tally().least;
    this.runs = workspace.map.layout.hasDiagonals ? 0b01010101 : 0b01000100;
  }

  startAt(index: number): number {
    return index;
  }

  indexIn(node: number): number {
    return node;
  }

  /** The cost is summed again step by step, so that it is the same whichever way a path was found. */
  routeOf(nodes: readonly number[]): Route {
    const { map } = this.workspace;
    map.refresh();
    const { layout, costs } = map.layer;
    const path: Cell[] = [layout.cellAt(nodes[0])];
    let cost = 0;
    for (let i = 1, index = nodes[0]; i < nodes.length; i++) {
      const { x, y } = path[path.length - 1];
      const way = wayOfStep(
        Math.sign(layout.xOf(nodes[i]) - x),
        Math.sign(layout.yOf(nodes[i]) - y),
      );
      while (index !== nodes[i]) {
        index += layout.offsets[way];
        cost += costs[index] * lengthOf(way);
        path.push(layout.cellAt(index));
      }
    }
    return { path, cost };
  }

  expand(index: number, before: number): void {
    const { map, table, estimate } = this.workspace;
    const { layout, layer, exits } = map;
    const { costs } = layer;
    const y = layout.yOf(index);
    const x = index - layout.at(0, y);
    const runs = ++this.expansions > FIRST_STEPS ? this.runs : 0;
    let ways = exits[index];
    if (before >= 0) {
      const dy = y - layout.yOf(before);
      const way = wayOfStep(Math.sign(index - before - dy * layout.stride), Math.sign(dy));
      ways &= ~detoursAfter(layer, exits, index - layout.offsets[way], way);
    }
    for (; ways !== 0; ways &= ways - 1) {
      const way = firstWay(ways);
      const offset = layout.offsets[way];
      const cost = costs[index + offset];
      const mayRun =
        +(cost === costs[index]) & +(cost === costs[index + 2 * offset]) & (runs >> way);
      const steps = mayRun === 0 ? 1 : this.runLength(index, x, y, way);
      const next = index + steps * offset;
      if (steps === 0 || !table.improve(next, cost * steps * lengthOf(way))) continue;
      if (!estimate.isPlain) table.queue(next, estimate.atIndex(next));
      else table.queue(next, estimate.atPlain(x + steps * DX[way], y + steps * DY[way]));
    }
  }

  /** The steps to the first cell that must be queued, or 0 if the run leads nowhere. */
  private runLength(from: number, x: number, y: number, way: number): number {
    const { map, estimate } = this.workspace;
    const { layer, exits } = map;
    const { costs } = layer;
    const offset = map.layout.offsets[way];
    // No cell where a path may end is nearer than the estimate says.
    const clear = Math.floor(estimate.at(x, y) / this.least);
    const most = Math.min(clear, RUN_MASK + 1 - ((DX[way] * x + DY[way] * y) & RUN_MASK));
    let steps = 1;
    for (let index = from + offset; steps < most; index += offset, steps++) {
      const ways = exits[index] & ~detoursAfter(layer, exits, index - offset, way);
      if (ways === 0) return 0;
      if (ways !== 1 << way || costs[index + offset] !== costs[index]) break;
    }
    return steps;
  }
}
