import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import type { SearchContext } from "../../engine/context.js";
import type { Ending, Task } from "../../engine/task.js";
import { disagree } from "../../space/costs.js";
import { reprice, type Abstraction } from "./abstraction.js";
import type { Table } from "./table.js";

const FIX = "Pass the space, pattern and cost that it was built with, or build it again.";

/**
 * Walks backwards from the goals, through one state of each pattern, and throws if an entry exceeds
 * a move's cost plus the entry that the move leads to. A table that passes never overestimates.
 *
 * Without `cost`, entries may be lower, as those of tables that share out the costs are. With it, the
 * walk takes only moves that account for an entry in full, so it meets all entries only if they are exact.
 */
export class EntryCheck<S> implements Task<S, void> {
  stored = 0;
  private readonly context: SearchContext<S>;
  private readonly abstraction: Abstraction<S>;
  private readonly table: Table;
  private isMet = new Uint8Array();
  private layer: S[] = [];
  private nextLayer: S[] = [];

  constructor(context: SearchContext<S>, abstraction: Abstraction<S>, table: Table) {
    this.context = context;
    this.abstraction = abstraction;
    this.table = table;
  }

  start(): void {
    this.isMet = this.context.guard.allocate(Uint8Array, this.table.entries.length);
    for (const goal of this.context.starts) this.meet(goal, 0);
  }

  advance(budget: number): boolean {
    const { context, abstraction, table } = this;
    for (let left = budget; left > 0; left--) {
      if (this.layer.length === 0) [this.layer, this.nextLayer] = [this.nextLayer, this.layer];
      if (this.layer.length === 0) return true;
      const state = this.layer.pop() as S;
      const entry = table.distance(table.find(abstraction.pattern(state)));
      const moves = reprice(abstraction, state, "backward", context.expand(state, "backward"));
      for (let i = 0; i < moves.count; i++) this.meet(moves.states[i], entry + moves.costs[i]);
    }
    return false;
  }

  /** Holds the entry of `state` to the cost of one way from it to a goal. */
  private meet(state: S, most: number): void {
    const { abstraction, table, isMet } = this;
    const slot = table.find(abstraction.pattern(state));
    const entry = table.distance(slot);
    if (entry > most && disagree(entry, most)) {
      throw new SearchError(
        "invalid-argument",
        `The table contradicts the moves: it gives ${show(state)} the distance ${entry}, which by ` +
          `its moves is at most ${most}. The space may have changed, or it may be another table. ${FIX}`,
      );
    }
    // No entry exceeds the horizon, so no move into a pattern that lies there can contradict one.
    if (entry === table.horizon || isMet[slot] === 1) return;
    if (abstraction.cost !== undefined && disagree(entry, most)) return;
    isMet[slot] = 1;
    this.stored++;
    this.nextLayer.push(state);
  }

  conclude(ending: Ending): void {
    const { table, isMet } = this;
    if (ending !== "finished") {
      throw new SearchError(
        "invalid-argument",
        "Checking the table ran out of memory. Allow more, or pass trusted: true to skip the check.",
      );
    }
    if (this.abstraction.cost === undefined) return;
    if (isMet.every((mark, slot) => mark === 1 || table.distance(slot) === table.horizon)) return;
    throw new SearchError(
      "invalid-argument",
      `The table contradicts the moves: some of its distances are lower than cost makes them. ${FIX}`,
    );
  }
}
