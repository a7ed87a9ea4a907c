import { CALLBACK } from "../contract/option-rules.js";
import { SearchError } from "../contract/search-error.js";
import { isStrayPromise } from "../contract/show.js";
import type { BestFirstOptions } from "../contract/options.js";
import { defineStrategy } from "../engine/define-strategy/define-strategy.js";
import type { DefinedResult, StrategyTools } from "../engine/define-strategy/definition.js";
import type { SearchNode } from "../engine/define-strategy/node.js";
import { asyncMethod } from "../space/misuse.js";
import type { Starts } from "../space/starts.js";
import type { Key, StateSpace } from "../space/state-space.js";

/**
 * The options of {@link dominanceAStar}.
 *
 * @category Options
 */
export interface DominanceOptions<S> extends BestFirstOptions<S> {
  /** Names the states that are worth comparing, such as those at one place. The default is the key. */
  group?(state: S): Key;
  /**
   * For two states of one group: whether whatever `b` can go on to do, `a` can do as cheaply. The
   * cost of reaching them is not its concern. Without it, no state dominates another.
   */
  dominates?(a: S, b: S): boolean;
}

/** The nodes of one group that no other has made redundant. */
interface Front {
  waiting: SearchNode[];
  expanded: SearchNode[];
}

/**
 * A* for budgets and timetables: finds a path of the least cost, but drops a state if one of its
 * group that dominates it was reached at no more cost. The heuristic must never overestimate. Without
 * `dominates`, it is plain A*.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { dominanceAStar } from "@statespace/core";
 *
 * // Each of three legs takes 1 hour for a toll of 2, or 3 hours for nothing. There are 4 to spend.
 * const result = dominanceAStar(
 *   {
 *     neighbors: ({ leg, spent }) =>
 *       [spent, spent + 2].filter((sum) => sum <= 4).map((sum) => ({ leg: leg + 1, spent: sum })),
 *     cost: (from, to) => (to.spent > from.spent ? 1 : 3),
 *     goal: ({ leg }) => leg === 3,
 *     key: ({ leg, spent }) => `${leg} ${spent}`,
 *   },
 *   { leg: 0, spent: 0 },
 *   { group: ({ leg }) => leg, dominates: (a, b) => a.spent <= b.spent },
 * );
 * if (result.status === "found") console.log(result.cost); // 5
 * ```
 *
 * @function
 * @category Strategies
 */
export const dominanceAStar: <S, M = unknown>(
  space: StateSpace<S, M>,
  start: S | Starts<S>,
  options?: DominanceOptions<S>,
) => DefinedResult<S, M> = /* @__PURE__ */ defineStrategy<
  Pick<DominanceOptions<unknown>, "group" | "dominates">
>({
  name: "dominanceAStar",
  promises: "leastCost",
  options: { group: CALLBACK, dominates: CALLBACK },
  *search({ starts, isGoal, heuristic, key, sum, queue, reached }, { group, dominates }) {
    const open = queue();
    const best = reached();
    const fronts =
      dominates &&
      new Fronts(group ? (node) => checkGroup(group(node.state)) : key, dominates, sum);
    const consider = (nodes: readonly SearchNode[]): void => {
      for (const node of nodes) {
        if (!(fronts === undefined ? best.improve(node) : fronts.admit(node))) continue;
        const h = heuristic(node);
        if (h < Infinity) open.push(node, node.cost + h);
      }
    };

    // A promise would pass for true, and drop every state.
    if (isStrayPromise(starts.length > 0 && dominates?.(starts[0].state, starts[0].state))) {
      throw asyncMethod("dominates", starts[0].state, "invalid-option");
    }
    consider(starts);
    while (open.size > 0) {
      const node = open.pop();
      if (fronts === undefined ? best.isStale(node) : !fronts.settle(node)) continue;
      // A state that dominates itself has had its repeats dropped. For others the key does that.
      if (dominates && !best.improve(node) && !dominates(node.state, node.state)) continue;
      if (isGoal(node)) return node;
      consider(yield node);
    }
    return "unreachable";
  },
});

class Fronts {
  private readonly fronts = new Map<Key, Front>();
  private readonly groupOf: (node: SearchNode) => Key;
  private readonly dominates: (a: unknown, b: unknown) => boolean;
  private readonly sum: StrategyTools["sum"];

  constructor(groupOf: Fronts["groupOf"], dominates: Fronts["dominates"], sum: Fronts["sum"]) {
    this.sum = sum;
    this.groupOf = groupOf;
    this.dominates = dominates;
  }

  /** Adds a node unless it is dominated, and drops the waiting ones that it dominates. */
  admit(node: SearchNode): boolean {
    const { waiting, expanded } = this.frontOf(node);
    for (const other of expanded) if (this.beats(other, node)) return false;
    for (const other of waiting) if (this.beats(other, node)) return false;
    for (let i = waiting.length - 1; i >= 0; i--) {
      if (this.beats(node, waiting[i])) removeAt(waiting, i);
    }
    waiting.push(node);
    return true;
  }

  /** Marks a node as expanded, or returns false if it has been dropped while it waited. */
  settle(node: SearchNode): boolean {
    const { waiting, expanded } = this.frontOf(node);
    const place = waiting.indexOf(node);
    if (place < 0) return false;
    removeAt(waiting, place);
    // Later nodes of the group seldom cost less than this one, so it stands in for those that it
    // dominates. With one budget, that keeps the list at a single node.
    for (let i = expanded.length - 1; i >= 0; i--) {
      if (this.dominates(node.state, expanded[i].state)) removeAt(expanded, i);
    }
    expanded.push(node);
    return true;
  }

  /** Whether `a` makes `b` redundant: it costs no more, and its state dominates. */
  private beats(a: SearchNode, b: SearchNode): boolean {
    const isAsCheap = a.cost <= b.cost || !this.sum(b).isBelow(this.sum(a));
    return isAsCheap && this.dominates(a.state, b.state);
  }

  private frontOf(node: SearchNode): Front {
    const group = this.groupOf(node);
    let front = this.fronts.get(group);
    if (front === undefined) this.fronts.set(group, (front = { waiting: [], expanded: [] }));
    return front;
  }
}

function removeAt(nodes: SearchNode[], index: number): void {
  nodes[index] = nodes[nodes.length - 1];
  nodes.pop();
}

/** Objects would each be a group of their own, and `undefined` one group for all, without a sign. */
function checkGroup(group: Key): Key {
  if (typeof group === "number" || typeof group === "string" || typeof group === "bigint")
    return group;
  throw new SearchError(
    "invalid-key",
    `group returned a value of type ${typeof group}. Return a string, a number or a bigint.`,
  );
}
