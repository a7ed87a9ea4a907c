import { linkEdges, type StateSpace } from "@statespace/core";
import type { FacingCell } from "../geometry/cell.js";
import {
  A_DIRECTION,
  bit,
  DX,
  DY,
  firstWay,
  lengthOf,
  NO_WAY,
  wayOf,
  wayOfStep,
} from "../geometry/ways.js";
import { badArgument, show } from "../misuse.js";
import type { Layer } from "../terrain/layer.js";
import type { TurnCosts } from "./turn-costs.js";

type Visit = (cell: FacingCell, cost: number) => void;

/** The space that `Grid.to` gives. It reads the layer at each call, and so sees every change. */
export function cellSpace(
  layer: Layer,
  target: number,
  turns: TurnCosts | undefined,
): StateSpace<FacingCell> {
  const { layout } = layer;
  const { offsets, width, height } = layout;
  const ways = layout.diagonal === "never" ? [0, 2, 4, 6] : [0, 1, 2, 3, 4, 5, 6, 7];
  const facings = turns === undefined ? [NO_WAY] : [...ways, NO_WAY];

  const indexOf = (cell: FacingCell): number => layout.indexOf(cell, "A state");
  const estimate = (a: number, b: number): number => layout.distance(a, b) * layer.tally.least;
  const priceOf = (facing: number, way: number, entered: number): number =>
    layer.costs[entered] * lengthOf(way) + (turns?.between(facing, way) ?? 0);

  function stateAt(x: number, y: number, facing: number): FacingCell {
    if (turns === undefined || facing === NO_WAY) return { x, y };
    return { x, y, facing: { x: DX[facing], y: DY[facing] } };
  }

  function facingOf({ facing }: FacingCell): number {
    if (turns === undefined || facing === undefined) return NO_WAY;
    const way = wayOf(facing);
    if (ways.includes(way)) return way;
    throw badArgument(
      `A state faces ${show(facing)}. It must be ${A_DIRECTION}, in which this grid lets units move.`,
    );
  }

  function edges(cell: FacingCell, visit: Visit): void {
    const index = indexOf(cell);
    const facing = facingOf(cell);
    for (let exits = layer.exits[index]; exits !== 0; exits &= exits - 1) {
      const way = firstWay(exits);
      const cost = priceOf(facing, way, index + offsets[way]);
      if (cost < Infinity) visit(stateAt(cell.x + DX[way], cell.y + DY[way], way), cost);
    }
  }

  function incomingEdges(cell: FacingCell, visit: Visit): void {
    const index = indexOf(cell);
    const arrival = facingOf(cell);
    for (const way of ways) {
      if (turns !== undefined && way !== arrival) continue;
      if ((layer.exits[index - offsets[way]] & bit(way)) === 0) continue;
      for (const facing of facings) {
        const cost = priceOf(facing, way, index);
        if (cost < Infinity) visit(stateAt(cell.x - DX[way], cell.y - DY[way], facing), cost);
      }
    }
  }

  return linkEdges<StateSpace<FacingCell>>({
    neighbors: (cell) => collect(edges, cell),
    predecessors: (cell) => collect(incomingEdges, cell),
    edges,
    incomingEdges,
    cost: (from, to) =>
      priceOf(facingOf(from), wayOfStep(to.x - from.x, to.y - from.y), indexOf(to)),
    goal: (cell) => indexOf(cell) === target && layer.isOpen(target),
    get goals(): FacingCell[] {
      const { x, y } = layout.cellAt(target);
      return layer.isOpen(target) ? facings.map((facing) => stateAt(x, y, facing)) : [];
    },
    heuristic: (cell) => estimate(indexOf(cell), target),
    reverseHeuristic: (cell, start) => estimate(indexOf(cell), indexOf(start)),
    key(cell): number {
      indexOf(cell);
      const place = cell.y * width + cell.x;
      return turns === undefined ? place : 9 * place + facingOf(cell);
    },
    keyRange: width * height * (turns === undefined ? 1 : 9),
  });
}

function collect(moves: (cell: FacingCell, visit: Visit) => void, cell: FacingCell): FacingCell[] {
  const cells: FacingCell[] = [];
  moves(cell, (next) => cells.push(next));
  return cells;
}
