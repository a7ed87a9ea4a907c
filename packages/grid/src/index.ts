/**
 * Least-cost paths on tile maps. It runs in Node and in browsers.
 *
 * @module @statespace/grid
 */
export { createGrid } from "./create-grid.js";
export type { CostGridDefinition, OneWay, TileGridDefinition } from "./definition.js";
export type { Cell, Diagonal, Direction, FacingCell } from "./geometry/cell.js";
export type { Grid } from "./grid.js";
export type {
  FlowFieldOptions,
  PathOptions,
  RangeOptions,
  SpaceOptions,
  UnitOptions,
} from "./options.js";
export type { FlowField, FlowTarget } from "./queries/flow-field.js";
export type { CellInRange } from "./queries/range.js";
