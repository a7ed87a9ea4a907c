import { linkEdges, type StateSpace } from "@statespace/core";
import type { FacingCell } from "../geometry/cell.js";
import type { TurnCosts } from "../geometry/turn-costs.js";
import { A_DIRECTION, bit, DX, DY, firstWay, lengthOf, NO_WAY, wayOf } from "../geometry/ways.js";
import { badArgument, show } from "../misuse.js";
import { Estimate } from "../search/estimate.js";
import type { Layer } from "../terrain/layer.js";

/** A space may serve search after search, each from another start. */
const MAX_ENDS = 256;

type Visit = (cell: FacingCell, cost: number) => void;

/** The space that `Grid.to` gives. It reads the layer at each call, and so sees every change. */
export function cellSpace(
  layer: Layer,
  target: number,
  turns: TurnCosts | undefined,
): StateSpace<FacingCell> {
  const { layout, links } = layer;
  const { offsets, width, height } = layout;
  const ways = layout.hasDiagonals ? [0, 1, 2, 3, 4, 5, 6, 7] : [0, 2, 4, 6];
  const facings = turns === undefined ? [NO_WAY] : [...ways, NO_WAY];

  const indexOf = (cell: FacingCell): number => layout.indexOf(cell, "A state");
  const toTarget = estimator(layer, false);
  const fromStart = estimator(layer, true);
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
    if (links.isEmpty) return;
    links.leaving.get(index)?.forEach((cost, to) => {
      if (layer.isOpen(index) && layer.isOpen(to)) visit(layout.cellAt(to), cost);
    });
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
    if (links.isEmpty || arrival !== NO_WAY) return;
    links.entering.get(index)?.forEach((cost, from) => {
      if (!layer.isOpen(index) || !layer.isOpen(from)) return;
      for (const facing of facings)
        visit(stateAt(layout.xOf(from), layout.yOf(from), facing), cost);
    });
  }

  /** A step and a link may join the same two states. */
  function cost(from: FacingCell, to: FacingCell): number {
    const [first, last] = [indexOf(from), indexOf(to)];
    const way = layout.wayBetween(first, last);
    const linked = links.isEmpty || facingOf(to) !== NO_WAY ? Infinity : links.cost(first, last);
    const mayStep = turns === undefined && (layer.exits[first] & (1 << way)) !== 0;
    if (linked < Infinity && !mayStep) return linked;
    return Math.min(linked, priceOf(facingOf(from), way, last));
  }

  return linkEdges<StateSpace<FacingCell>>({
    edges,
    incomingEdges,
    cost,
    move: undefined,
    goal: (cell) => indexOf(cell) === target && layer.isOpen(target),
    goals: listedWhile(
      () => layer.isOpen(target),
      facings.map((facing) => stateAt(layout.xOf(target), layout.yOf(target), facing)),
    ),
    heuristic: (cell) => toTarget(indexOf(cell), target),
    reverseHeuristic: (cell, start) => fromStart(indexOf(cell), indexOf(start)),
    key(cell): number {
      indexOf(cell);
      const place = cell.y * width + cell.x;
      return turns === undefined ? place : 9 * place + facingOf(cell);
    },
    keyRange: width * height * (turns === undefined ? 1 : 9),
  });
}

/** Estimates the cost from a cell to an end, or backwards from an end to it, on the layer as it is. */
function estimator(layer: Layer, isBackward: boolean): (index: number, end: number) => number {
  const { layout } = layer;
  let version = layer.version;
  const byEnd = new Map<number, Estimate>();
  return (index, end) => {
    const { least } = layer.tally();
    if (layer.links.isEmpty) return layout.distance(index, end) * least;
    if (version !== layer.version || byEnd.size > MAX_ENDS) byEnd.clear();
    version = layer.version;
    let estimate = byEnd.get(end);
    if (estimate === undefined) {
      const links = layer.links
        .groups()
        .map((group) => (isBackward ? { ...group, from: group.to, to: group.from } : group));
      estimate = new Estimate(layout, { start: end, targets: [end], reach: 0, least, links });
      byEnd.set(end, estimate);
    }
    return estimate.atIndex(index);
  };
}

/** A list that is empty unless a test holds. A copy of a space shares it, where it would run a getter once. */
function listedWhile<T>(holds: () => boolean, items: T[]): readonly T[] {
  return new Proxy(items, {
    get: (_items, name): unknown => Reflect.get(holds() ? items : [], name),
    ownKeys: () => Reflect.ownKeys(holds() ? items : []),
  });
}
