import { SearchError } from "@statespace/core";
import { NO_WAY, wayOf } from "./ways.js";
import type { Layout } from "./layout.js";
import { show } from "../misuse.js";
import { isTurnCost, TURN_COST, type PathOptions, type SpaceOptions } from "../options.js";

/** What each turn costs. The user's function is asked once for each angle that can occur. */
export class TurnCosts {
  /** By eighths of a circle, clockwise. */
  private readonly costs = new Float64Array(8);

  constructor(turnCost: NonNullable<SpaceOptions["turnCost"]>, hasDiagonals: boolean) {
    const step = hasDiagonals ? 1 : 2;
    for (let eighths = step; eighths <= 4; eighths += step) {
      const cost = typeof turnCost === "function" ? turnCost(45 * eighths) : turnCost;
      if (!isTurnCost(cost)) {
        throw new SearchError(
          "invalid-cost",
          `turnCost(${45 * eighths}) is ${show(cost)}. It must be ${TURN_COST}.`,
        );
      }
      this.costs[eighths] = this.costs[8 - eighths] = cost;
    }
  }

  between(facing: number, way: number): number {
    return facing === NO_WAY ? 0 : this.costs[(way - facing) & 7];
  }
}

/** The facing with which a query begins, and what its turns cost, unless they are all free. */
export function turningOf(
  layout: Layout,
  { turnCost = 0, facing: direction }: PathOptions,
): { facing: number; turns: TurnCosts | undefined } {
  const facing = direction === undefined ? NO_WAY : wayOf(direction);
  const hasDiagonals = layout.hasDiagonals || facing % 2 === 1;
  return { facing, turns: turnCost === 0 ? undefined : new TurnCosts(turnCost, hasDiagonals) };
}
