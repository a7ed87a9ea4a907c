import type { SearchSide } from "../../contract/options.js";
import { isCost } from "../../space/costs.js";
import { badCost } from "../../space/misuse.js";
import type { MoveList } from "../../space/move-list.js";
import type { Key } from "../../space/state-space.js";

/** How a table sees a space. */
export interface Abstraction<S> {
  pattern: (state: S) => Key;
  cost: ((from: S, to: S) => number) | undefined;
}

/** Gives the moves of `state` the table's own costs, if it has any. */
export function reprice<S>(
  { cost }: Abstraction<S>,
  state: S,
  side: SearchSide,
  moves: MoveList<S>,
): MoveList<S> {
  for (let i = 0; cost !== undefined && i < moves.count; i++) {
    const from = side === "forward" ? state : moves.states[i];
    const to = side === "forward" ? moves.states[i] : state;
    const price = cost(from, to);
    if (!isCost(price)) throw badCost(from, to, price);
    moves.costs[i] = price;
  }
  return moves;
}
