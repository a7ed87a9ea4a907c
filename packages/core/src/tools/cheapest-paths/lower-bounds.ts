import type { SearchContext } from "../../engine/context.js";
import { linkEdges } from "../../space/link-edges.js";
import { membersFrom, type Walk } from "../../space/move-source.js";
import { scanning } from "../../space/scanning.js";
import { MoveLog } from "../../store/move-log.js";
import { NONE } from "../../store/parents.js";
import { explore, type Exploration } from "../explore/explore.js";
import { LoggedAStar } from "../shared/logged-a-star.js";

/** Stands for all that lies beyond the states expanded, goals included. */
const BEYOND = -1;

/**
 * Learns lower bounds on the cost to a goal. It is an A* that passes the goals by. From any state
 * that it has expanded, a path follows logged moves to one that it has not, and from there costs at
 * least the heuristic. Near the cheap paths these bounds are exact.
 */
export class Survey<S> extends LoggedAStar<S> {
  private bounds: Exploration<number> | undefined = undefined;
  private measured = 0;

  constructor(context: SearchContext<S>) {
    super(context, new MoveLog(context.scratch, { withCosts: true }));
  }

  /** Makes one expansion. Gives false if there is none to make, or it could outgrow `maxStates`. */
  grow(): boolean {
    const { open } = this.tree;
    const room = this.context.guard.maxStates - this.stored;
    if (open.size === 0 || room < Math.max(this.stored, 1024)) return false;
    const { expanded } = this.context;
    if (this.advance(1) && this.context.expanded === expanded) open.pop();
    return true;
  }

  /** Brings the bounds up to date, by a search backwards over the log. */
  measure(): void {
    const { log, tree, stored, context } = this;
    const scratch = context.scratch.part();
    const [nexts, sources, costs] = [scratch.ints(), scratch.ints(), scratch.floats()];
    const firsts = context.guard.allocate(Int32Array, stored + 1).fill(NONE);
    let links = 0;
    const link = (from: number, to: number, cost: number): void => {
      nexts.set(links, firsts[to + 1]);
      sources.set(links, from);
      costs.set(links, cost);
      firsts[to + 1] = links++;
    };
    for (let id = 0; id < stored; id++) {
      context.guard.tick();
      if (log.has(id)) log.forEach(id, (to, cost) => link(id, to, cost));
      else if (tree.estimateOf(id) < Infinity) link(id, BEYOND, tree.estimateOf(id));
    }
    const from: Walk<number, never> = (id, visit) => {
      context.guard.tick();
      for (let at = firsts[id + 1]; at !== NONE; at = nexts.values[at]) {
        visit(sources.values[at], costs.values[at]);
      }
    };
    const key = (id: number): number => id + 1;
    const between = scanning(from, key);
    const moves = membersFrom({ hasCosts: true, hasNames: false, from, into: undefined, between });
    const found = explore(linkEdges({ ...moves, key, keyRange: stored + 1 }), BEYOND);
    context.scratch.releasePart(scratch);
    if (found.status === "complete") [this.bounds, this.measured] = [found, stored];
  }

  boundOf(state: S): number {
    const id = this.registry.find(state);
    return id === NONE || id >= this.measured ? 0 : (this.bounds?.distanceTo(id) ?? Infinity);
  }
}
