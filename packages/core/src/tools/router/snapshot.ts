import type { RouteTable } from "../../graph/route-table.js";
import type { StateRegistry } from "../../store/state-registry.js";
import type { Hierarchy } from "./hierarchy.js";
import type { Paths } from "./paths.js";
import type { Walk } from "./walk.js";

/** What a query needs of a hierarchy. */
export type Network = Pick<Hierarchy, "size" | "isContracted" | "leaving" | "entering">;

/** The nodes of the graph are the ids of the registry. */
export interface Snapshot<S> {
  registry: StateRegistry<S>;
  paths: Paths<S>;
  graph: Network;
  walk: Walk;
  /** The tables of the last query. A query takes them, so one made inside another gets its own. */
  spare?: [RouteTable, RouteTable];
}
