import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import { CostSum, roundingsAfter } from "../../space/cost-sum.js";

/**
 * A state, with the route by which a strategy of your own has reached it. Only the engine makes
 * nodes, so each is the end of a real path.
 *
 * @category Writing a strategy
 */
export interface SearchNode<S = unknown> {
  /** The state. */
  readonly state: S;
  /** The cost of the route. */
  readonly cost: number;
  /** The number of its moves. */
  readonly depth: number;
  /** The node before, or `undefined` for a start. */
  readonly parent: SearchNode<S> | undefined;
}

export class Node<S> implements SearchNode<S> {
  readonly state: S;
  readonly cost: number;
  readonly depth: number;
  readonly parent: Node<S> | undefined;
  /** The rest of its CostSum. It is absent if 0, and a private field would be slower. */
  readonly roundings?: number;

  /** It adds as CostSum's `plus` does, but makes no object for it. */
  constructor(state: S, parent: Node<S> | undefined, step: number) {
    const before = parent?.cost ?? 0;
    const roundings = roundingsAfter(parent?.roundings ?? 0, before, step);
    this.state = state;
    this.cost = before + step;
    this.depth = parent === undefined ? 0 : parent.depth + 1;
    this.parent = parent;
    if (roundings > 0) this.roundings = roundings;
  }

  sum(): CostSum {
    return new CostSum(this.cost, this.roundings ?? 0);
  }

  /** The states from a start to this one. */
  path(): S[] {
    const states = new Array<S>(this.depth + 1);
    states[this.depth] = this.state;
    for (let at = this.parent; at !== undefined; at = at.parent) states[at.depth] = at.state;
    return states;
  }
}

/** Throws unless a value is a node. `action` completes "The strategy …". */
export function asNode<S>(value: SearchNode<S>, action: string): Node<S> {
  if (value instanceof Node) return value as Node<S>;
  throw misusedBy(
    `${action} ${show(value)}, which is not a node. Use one of starts, or a child that yield has ` +
      `given, and not its state or a copy.`,
  );
}

export function misusedBy(what: string): SearchError {
  return new SearchError("invalid-argument", `The strategy ${what}`);
}
