import type { Path } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import { Graph } from "../../graph/graph.js";
import { misstates } from "../../space/costs.js";
import { changedCost, costOverflow } from "../../space/misuse.js";
import { pathOf, replay } from "../../space/replay.js";
import type { ResolvedSpace } from "../../space/resolved-space.js";
import { isSameData } from "../../space/same-data.js";
import type { StateRegistry } from "../../store/state-registry.js";
import { ValueColumn } from "../../store/value-column.js";
import { VariantWatch } from "../shared/variants.js";
import type { Route } from "./route.js";

/** Turns routes into paths. It asks the space again only where states that share a key differ. */
export class Paths<S> {
  private readonly space: ResolvedSpace<S>;
  private readonly registry: StateRegistry<S>;
  private readonly variants: VariantWatch<S>;
  /** The moves that have names, and those names by the number of the move. */
  private named: Graph | undefined = undefined;
  private readonly names = new ValueColumn<unknown>();

  constructor(context: SearchContext<S>, registry: StateRegistry<S>) {
    context.keepNames();
    this.space = context.space;
    this.registry = registry;
    this.variants = new VariantWatch(context.space, registry);
  }

  /** Takes in the latest expansion, whose ids must be noted. */
  note(node: number, context: SearchContext<S>): void {
    const { moves, scratch } = context;
    this.variants.note(moves);
    if (moves.names === undefined) return;
    const first = this.named?.moveCount ?? 0;
    let isNamed = false;
    for (let i = 0; i < moves.count; i++) {
      this.names.set(first + i, context.nameOf(i));
      isNamed ||= this.names.get(first + i) !== undefined;
    }
    if (!isNamed) return;
    (this.named ??= new Graph(scratch, { withCosts: true })).record(
      node,
      moves,
      this.registry.size,
    );
  }

  keep(): void {
    this.registry.keep();
    this.named?.keep();
  }

  /** `start` is the state that was asked about, which has the key of the first node. */
  along({ nodes, steps, length, sum }: Route, start: S): Path<S> {
    const { registry, named } = this;
    const path = new Array<S>(length);
    for (let i = 0; i < length; i++) path[i] = registry.get(nodes.values[i]);
    if (sum.value === Infinity) throw costOverflow(path.at(-1));
    if (this.variants.hasSeenOne || !isSameData(start, path[0])) {
      path[0] = start;
      const replayed = replay(this.space, path);
      if (misstates(replayed.sum.value, sum))
        throw changedCost(path, sum.value, replayed.sum.value);
      return pathOf(replayed);
    }
    if (named === undefined) return { path, cost: sum.value };
    const moves = new Array<unknown>(length - 1);
    for (let i = 1; i < length; i++) {
      moves[i - 1] = this.nameOf(named, nodes.values[i - 1], nodes.values[i], steps.values[i]);
    }
    return { path, moves, cost: sum.value };
  }

  private nameOf(named: Graph, from: number, to: number, cost: number): unknown {
    if (!named.has(from)) return undefined;
    for (let move = named.firsts.values[from]; move < named.ends.values[from]; move++) {
      if (named.targets.values[move] === to && named.costOf(move) === cost)
        return this.names.get(move);
    }
    return undefined;
  }
}
