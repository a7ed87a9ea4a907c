import { limitRules } from "@statespace/core";
import type { NodeSearchOptions, OptionRule, SearchLimits } from "@statespace/core";
import type { Cell, Direction } from "./geometry/cell.js";
import { A_DIRECTION, NO_WAY, wayOf } from "./geometry/ways.js";

/**
 * The unit that moves.
 *
 * @category Options
 */
export interface UnitOptions {
  /**
   * The unit covers `size` × `size` cells, up to 64 × 64. It is named by its top left cell, and pays
   * for the dearest cell that it covers. The default is 1.
   */
  size?: number;
}

/**
 * The options of {@link Grid.to}.
 *
 * @category Options
 */
export interface SpaceOptions extends UnitOptions {
  /**
   * Added at each change of direction. A function gets the angle, which is 45, 90, 135 or 180.
   * `Infinity` forbids the turn.
   */
  turnCost?: number | ((degrees: number) => number);
}

/**
 * The options of {@link Grid.range}.
 *
 * @category Options
 */
export interface RangeOptions extends UnitOptions {
  /** Cells that are walls for this query alone. Those under the unit at its start are ignored. */
  avoid?: readonly Cell[];
}

/**
 * The options of {@link Grid.findPath}.
 *
 * @category Options
 */
export interface PathOptions extends SpaceOptions, RangeOptions, SearchLimits {
  /** The direction before the first move, for `turnCost`. Without it, the first move is no turn. */
  facing?: Direction;
  /**
   * If there is no path, give the result a `closest`: the cheapest way to a cell that can be reached
   * and lies nearest to the target, as measured on an empty map.
   */
  closest?: boolean;
  /**
   * End the path at the first cell that is no farther than this from a target, in a straight line and
   * whatever lies between. The target may then be a wall, or a cell to avoid.
   */
  within?: number;
  /**
   * Multiplies the estimate, which usually shortens the search a great deal. The path then costs at
   * most this many times the least. It must be at least 1, which is the default.
   */
  heuristicWeight?: number;
}

/**
 * The options of {@link Grid.flowField}.
 *
 * @category Options
 */
export interface FlowFieldOptions extends UnitOptions, SearchLimits {
  /**
   * Follow the changes to the grid. The first look-up after some changes repairs what they affect,
   * under the same limits. The field needs no clean-up.
   */
  live?: boolean;
}

const MAX_SIZE = 64;
/** No sum of such costs can overflow. */
export const MAX_COST = 1e100;
export const TURN_COST = `a number from 0 to ${MAX_COST}, or Infinity to forbid the turn`;

export function isTurnCost(value: unknown): boolean {
  return isFiniteCost(value) || value === Infinity;
}

/** Whether a value may be the cost of a link, or the cost with which a target begins. */
export function isFiniteCost(value: unknown): boolean {
  return typeof value === "number" && value >= 0 && value <= MAX_COST;
}

type Rules<O> = Readonly<Record<keyof O, OptionRule>>;

const FLAG: OptionRule = {
  accepts: (value) => typeof value === "boolean",
  expected: "true or false",
};

const UNIT_RULES: Rules<UnitOptions> = {
  size: {
    accepts: (size) => Number.isInteger(size) && Number(size) >= 1 && Number(size) <= MAX_SIZE,
    expected: `a whole number from 1 to ${MAX_SIZE}`,
  },
};

export const SPACE_RULES: Rules<SpaceOptions> = {
  ...UNIT_RULES,
  turnCost: {
    accepts: (value) => typeof value === "function" || isTurnCost(value),
    expected: `a function of the angle, or ${TURN_COST}`,
  },
};

export const RANGE_RULES: Rules<RangeOptions> = {
  ...UNIT_RULES,
  avoid: { accepts: Array.isArray, expected: "an array of cells" },
};

export const FIELD_RULES: Rules<FlowFieldOptions> = { ...UNIT_RULES, live: FLAG, ...limitRules };

export const PATH_RULES: Rules<PathOptions> = {
  ...SPACE_RULES,
  ...RANGE_RULES,
  facing: { accepts: (value) => wayOf(value) !== NO_WAY, expected: A_DIRECTION },
  closest: FLAG,
  within: {
    accepts: (value) => typeof value === "number" && value >= 0,
    expected: "a distance in cells, of at least 0",
  },
  heuristicWeight: {
    accepts: (value) => Number.isFinite(value) && (value as number) >= 1,
    expected: "a finite number of at least 1",
  },
  ...limitRules,
};

/** The limits among some options. A map bounds its searches, so `maxStates` needs no default. */
export function limitsOf(options: SearchLimits): NodeSearchOptions {
  const { maxExpansions, maxStates = Infinity, maxCost, timeoutMs, signal, onProgress } = options;
  return { maxExpansions, maxStates, maxCost, timeoutMs, signal, onProgress };
}
