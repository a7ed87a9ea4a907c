import { FLAG, limitRules, WEIGHT } from "../contract/option-rules.js";
import type { SearchResult } from "../contract/result.js";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { callableFrom } from "../engine/callable.js";
import { createSearch, type Search } from "../engine/create-search.js";
import { Run } from "../engine/run.js";
import { searchAsync } from "../engine/async/search-async.js";
import type { Procedure } from "../engine/task.js";
import type { StateSpace } from "../space/state-space.js";
import { NONE } from "../store/parents.js";
import type { NodeProblem, NodeSearchOptions } from "./node-problem.js";
import { NodeSearch } from "./node-search.js";
import { PagedRoutes } from "./paged-routes.js";

const MAX_SIZE = 2 ** 30;
/** A run wants a space, but here the problem lists the moves. */
const NO_SPACE: StateSpace<number> = { neighbors: () => [], goal: () => false, key: Number };
const RULES = /* @__PURE__ */ Object.assign(
  { heuristicWeight: WEIGHT, exhaustive: FLAG, resume: FLAG },
  limitRules,
);

type NodeProcedure = Procedure<number, NodeSearchOptions, SearchResult<number>>;

function open(
  procedure: NodeProcedure,
  options?: NodeSearchOptions,
): Run<number, NodeSearchOptions, SearchResult<number>> {
  return new Run(procedure, NO_SPACE, 0, options);
}

const searchNodes = /* @__PURE__ */ callableFrom("search", open);

/** These two drive any callable, but are typed only for the public ones. */
type Driver<R> = (search: unknown, ...args: Parameters<typeof open>) => R;
const stepped = createSearch as unknown as Driver<Search<number>>;
const awaited = searchAsync as unknown as Driver<Promise<SearchResult<number>>>;

/**
 * A* for a plugin whose states are numbers, as fast as a loop written by hand. The plugin lists a
 * node's moves. The table has the routes, the queue, the rule for costs and the limits.
 *
 * Keep a table and use it again: it is wiped in the time that its last search took. It takes a bit
 * for each node, and 32 bytes for each in a run of 32 that a search has touched. Unlike a strategy, it
 * does not replay its path.
 *
 * @example
 * ```ts
 * import { NodeTable } from "@statespace/core";
 *
 * const table = new NodeTable(100);
 * const move = (node: number, cost: number) => {
 *   if (node < 100 && table.improve(node, cost)) table.queue(node);
 * };
 * const result = table.search({
 *   start: () => move(1, 0),
 *   expand(node) {
 *     move(node + 1, 1);
 *     move(2 * node, 1);
 *   },
 *   goal: (node) => node === 12,
 * });
 * if (result.status === "found") console.log(result.path); // [ 1, 2, 3, 6, 12 ]
 * ```
 *
 * @category Writing a plugin
 */
export class NodeTable {
  /** The nodes are the whole numbers below this. */
  readonly size: number;
  private readonly routes: PagedRoutes;
  private latest: NodeSearch | undefined = undefined;

  /** @throws {@link SearchError} unless `size` is a whole number from 0 to 2^30. */
  constructor(size: number) {
    if (!(Number.isInteger(size) && size >= 0 && size <= MAX_SIZE)) {
      throw misuse(`The size is ${show(size)}. Pass the number of nodes, up to ${MAX_SIZE}.`);
    }
    this.size = size;
    this.routes = new PagedRoutes(size);
  }

  /**
   * Finds a path of the least cost to a goal, if no estimate is too high. It gives `unreachable` once
   * the queue is empty. The table then holds the routes, until its next search.
   */
  search(problem: NodeProblem, options?: NodeSearchOptions): SearchResult<number> {
    return open(this.procedureFor(problem), options).finish();
  }

  /** {@link NodeTable.search} in turns, as by {@link searchAsync}. It needs the table until it ends. */
  async searchAsync(
    problem: NodeProblem,
    options?: NodeSearchOptions,
  ): Promise<SearchResult<number>> {
    return awaited(searchNodes, this.procedureFor(problem), options);
  }

  /** {@link NodeTable.search} in steps, as by {@link createSearch}. It needs the table until it ends. */
  createSearch(problem: NodeProblem, options?: NodeSearchOptions): Search<number> {
    return stepped(searchNodes, this.procedureFor(problem), options);
  }

  /**
   * Offers a move of this cost from the node being expanded, or from nowhere in `start`. It tells
   * whether that is the cheapest route to `node` so far, which the table then holds.
   */
  improve(node: number, cost: number): boolean {
    return (this.latest ?? noSearch()).improve(node, cost);
  }

  /** Has a node expanded in its turn. `estimate` is at most the cost from there to a goal. */
  queue(node: number, estimate = 0): void {
    (this.latest ?? noSearch()).queue(node, estimate);
  }

  /** The cost of the route to a node, or `Infinity` if it has none. */
  costOf(node: number): number {
    const cost = this.routes.distanceOf(node);
    return cost >= 0 ? cost : Infinity;
  }

  /** The node before this one on its route, or -1 for a start and for a node without a route. */
  parentOf(node: number): number {
    const { routes } = this;
    const slot = routes.slotOf(node);
    const parent = routes.costOf(slot) < Infinity ? routes.table.parents[slot] : NONE;
    return parent === NONE ? NONE : routes.nodeIn(parent);
  }

  /** The nodes from a start to this one and their cost, or `undefined` if it has no route. */
  routeTo(node: number):
    | {
        /** The start first. */
        path: number[];
        /** The sum of the costs along `path`, with that of the start. */
        cost: number;
      }
    | undefined {
    if (this.costOf(node) === Infinity) return undefined;
    return this.latest?.routeTo(this.routes.slotOf(node));
  }

  /** Whether a node has been expanded, and not queued again since. */
  isExpanded(node: number): boolean {
    const slot = this.routes.slotOf(node);
    return this.routes.table.has(slot) && this.routes.queue.wasPopped(slot);
  }

  /** The nodes that are queued or expanded, in the order in which they were first reached. */
  nodes(): number[] {
    const { routes } = this;
    const { reached, reachedCount } = routes.table;
    const nodes: number[] = [];
    for (let i = 0; i < reachedCount; i++) {
      const slot = reached[i];
      if (routes.queue.wasPopped(slot) || routes.queue.has(slot)) nodes.push(routes.nodeIn(slot));
    }
    return nodes;
  }

  /**
   * Drops the route to a node that is not in the queue, so that a search with `resume` can give it a
   * dearer one. Drop all the routes that lead through it too.
   */
  forget(node: number): void {
    const { table, queue } = this.routes;
    const slot = this.routes.slotOf(node);
    if (!table.has(slot)) return;
    if (queue.has(slot)) throw misuse(`The node ${node} is queued. Forget it before that.`);
    table.distances[slot] = Infinity;
    queue.introduce(slot);
  }

  private procedureFor(problem: NodeProblem): NodeProcedure {
    if (typeof problem?.start !== "function" || typeof problem.expand !== "function") {
      throw misuse(`The problem is ${show(problem)}. It needs the methods start and expand.`);
    }
    return {
      rules: RULES,
      task: (context, options): NodeSearch => {
        if (options.resume !== true) this.routes.wipe();
        else if ((options.heuristicWeight ?? 1) > 1) {
          throw misuse("A search cannot resume under a heuristicWeight. Leave one of them out.");
        }
        if (this.latest !== undefined) this.latest.isReplaced = true;
        return (this.latest = new NodeSearch(context, this.routes, problem, options));
      },
    };
  }
}

function misuse(message: string): SearchError {
  return new SearchError("invalid-argument", message);
}

function noSearch(): never {
  throw misuse("The table has no search. Call improve and queue from a problem's start or expand.");
}
