import type { SearchContext } from "../../engine/context.js";
import { isCheaper, roundingOf } from "../../space/costs.js";
import { IntColumn } from "../../store/columns.js";
import { MoveLog } from "../../store/move-log.js";
import { NONE } from "../../store/parents.js";
import { LoggedAStar } from "../shared/logged-a-star.js";

/** The moves that lie on a least-cost route, as a linked list of predecessors for each id. */
export interface OptimalGraph {
  goals: number[];
  isStart(id: number): boolean;
  /** Valid only while the run lasts. */
  isCheaper(a: number, b: number): boolean;
  /** By id, its first link or NONE. */
  firstLinks: Int32Array;
  nextLinks: Int32Array;
  /** By link, the predecessor. */
  sources: Int32Array;
}

/** An A* that goes on past the first goal, until it has seen every move of every least-cost path. */
export class OptimalMoves<S> {
  readonly search: LoggedAStar<S>;
  cost = Infinity;
  private roundings = 0;
  private readonly context: SearchContext<S>;
  private readonly log: MoveLog;
  private readonly goals = new Set<number>();
  private startCount = 0;

  constructor(context: SearchContext<S>) {
    this.context = context;
    this.log = new MoveLog(context.scratch, { withCosts: true });
    this.search = new LoggedAStar(context, this.log);
  }

  get stored(): number {
    return this.search.stored;
  }

  start(): void {
    this.search.start();
    this.startCount = this.search.stored;
  }

  advance(budget: number): boolean {
    const { search, context } = this;
    const { open } = search.tree;
    const isOver = (): boolean =>
      open.size === 0 ||
      isCheaper(
        this.cost,
        open.topPriority,
        this.roundings + search.tree.roundingsWithEstimate(open.top),
      );
    const pauseAt = context.expanded + budget;
    while (!isOver()) {
      const left = pauseAt - context.expanded;
      const isAtGoal = search.advance(this.goals.size === 0 ? left : Math.min(1, left));
      if (isOver()) break;
      if (isAtGoal) {
        const goal = open.pop();
        this.goals.add(goal);
        this.roundings = Math.max(this.roundings, search.tree.costs.roundingsOf(goal));
        this.cost = Math.min(this.cost, search.tree.costOf(goal));
      } else if (context.expanded === pauseAt) return false;
    }
    return true;
  }

  graph(): OptimalGraph {
    const { tree, stored } = this.search;
    const firstLinks = new Int32Array(stored).fill(NONE);
    const nextLinks = new IntColumn();
    const sources = new IntColumn();
    let links = 0;
    for (let from = 0; from < stored; from++) {
      this.log.forEach(from, (to, cost) => {
        const isParallel = firstLinks[to] !== NONE && sources.values[firstLinks[to]] === from;
        const isLoop = to === from || (to === 0 && this.startCount === 1);
        if (
          isLoop ||
          isParallel ||
          isCheaper(
            tree.costOf(to),
            tree.costOf(from) + cost,
            tree.costs.roundingsOf(to) +
              tree.costs.roundingsOf(from) +
              roundingOf(tree.costOf(from), cost),
          )
        )
          return;
        sources.set(links, from);
        nextLinks.set(links, firstLinks[to]);
        firstLinks[to] = links++;
      });
    }
    return {
      goals: [...this.goals].filter(
        (id) => !isCheaper(this.cost, tree.costOf(id), 2 * this.roundings),
      ),
      isStart: (id) => id < this.startCount,
      isCheaper: (a, b) => tree.costs.isBeaten(b, tree.costOf(a), tree.costs.roundingsOf(a)),
      firstLinks,
      nextLinks: nextLinks.values,
      sources: sources.values,
    };
  }
}
