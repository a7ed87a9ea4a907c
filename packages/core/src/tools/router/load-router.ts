import { limitRules } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import type { SearchStats } from "../../contract/result.js";
import { SearchError } from "../../contract/search-error.js";
import { callableFrom } from "../../engine/callable.js";
import type { SearchContext } from "../../engine/context.js";
import { Run } from "../../engine/run.js";
import type { Ending, Task } from "../../engine/task.js";
import type { Starts } from "../../space/starts.js";
import type { ExplorableSpace } from "../../space/state-space.js";
import { StateRegistry } from "../../store/state-registry.js";
import { decode, type Stored } from "./format.js";
import { Paths } from "./paths.js";
import { routerOf, type Router } from "./result.js";
import { WalkDigest } from "./walk.js";

/**
 * The router that `toBytes` has stored. Give it the space and the start that it was made from. The
 * bytes hold no states, so it expands each state once, and holds what it sees to a digest.
 * {@link createSearch} and {@link searchAsync} take it as they take {@link createRouter}.
 *
 * @param limits - Any but `maxCost`. If one cuts the loading short, every route is stopped.
 * @throws {@link SearchError} if the bytes are truncated or damaged, or if the starts, the moves,
 * their order or their costs are not those stored.
 *
 * @example
 * ```ts
 * import { createRouter, loadRouter } from "@statespace/core";
 *
 * const clock = { neighbors: (h: number) => [(h + 1) % 12, (h + 5) % 12], key: (h: number) => h };
 * const bytes = createRouter(clock, 0).toBytes();
 * console.log(loadRouter(clock, 0, bytes).matrix([3], [1, 4])); // [ [ 2, 1 ] ]
 * ```
 *
 * @function
 * @category Tools
 */
export const loadRouter = /* @__PURE__ */ callableFrom("loadRouter", openLoading) as <
  S,
  M = unknown,
>(
  space: ExplorableSpace<S, M>,
  start: S | Starts<S>,
  bytes: Uint8Array,
  limits?: Omit<SearchLimits, "maxCost">,
) => Router<S, M>;

function openLoading<S>(
  space: ExplorableSpace<S>,
  start: S | Starts<S>,
  bytes?: Uint8Array,
  limits?: SearchLimits,
): Run<S, SearchLimits, Router<S>> {
  if (bytes === undefined) {
    throw new SearchError(
      "invalid-argument",
      "loadRouter got too few arguments. Pass the space, the start, and then the bytes.",
    );
  }
  const rules = Object.fromEntries(
    Object.entries(limitRules).filter(([name]) => name !== "maxCost"),
  );
  const task = (context: SearchContext<S>): Loading<S> => new Loading(context, bytes);
  return new Run<S, SearchLimits, Router<S>>(
    { rules, goal: "ignored", task },
    space,
    start,
    limits,
  );
}

/** Repeats the stored walk, which needs no queue, to give each node its state again. */
class Loading<S> implements Task<S, Router<S>> {
  private readonly context: SearchContext<S>;
  private readonly bytes: Uint8Array;
  private readonly registry: StateRegistry<S>;
  private readonly paths: Paths<S>;
  private readonly digest: WalkDigest<S>;
  private saved: Stored | undefined = undefined;
  private next = 0;

  constructor(context: SearchContext<S>, bytes: Uint8Array) {
    this.context = context;
    this.bytes = bytes;
    this.registry = new StateRegistry(context.space, context.scratch);
    this.paths = new Paths(context, this.registry);
    this.digest = new WalkDigest(context.space);
  }

  get stored(): number {
    return this.registry.size;
  }

  start(): void {
    const { guard, starts, moves } = this.context;
    this.saved = decode(this.bytes, guard);
    for (const start of starts) this.registry.intern(moves.hold(start).states[0]);
  }

  advance(budget: number): boolean {
    const { context, registry, digest } = this;
    const { walk, graph } = this.saved as Stored;
    for (let left = budget; this.next < walk.order.length; left--) {
      if (left === 0) return false;
      const node = walk.order[this.next++];
      if (node >= registry.size || registry.size > graph.size) throw changedSpace();
      const state = registry.get(node);
      const moves = context.expand(state, "forward");
      for (let i = 0; i < moves.count; i++) moves.ids[i] = registry.intern(moves.states[i]);
      digest.add(state, moves);
      this.paths.note(node, context);
    }
    if (registry.size !== graph.size || String(digest.value) !== String(walk.digest)) {
      throw changedSpace();
    }
    return true;
  }

  conclude(ending: Ending, stats: SearchStats): Router<S> {
    const { registry, paths } = this;
    const { size } = registry;
    if (ending !== "finished")
      return routerOf({ snapshot: undefined, reason: ending, size, stats });
    const { reason, walk, graph } = this.saved as Stored;
    paths.keep();
    return routerOf({ snapshot: { registry, paths, graph, walk }, reason, size, stats });
  }
}

function changedSpace(): SearchError {
  return new SearchError(
    "invalid-argument",
    "The router's bytes are for another graph: a start, a key, a move, a cost or their order has " +
      "changed. Pass the space and the start that it was made from, or call createRouter again.",
  );
}
