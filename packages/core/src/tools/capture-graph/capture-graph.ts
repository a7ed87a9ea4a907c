import { limitRules } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import type { FrontierNode, SearchStats } from "../../contract/result.js";
import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import { callable } from "../../engine/callable.js";
import type { SearchContext } from "../../engine/context.js";
import type { Ending, Task } from "../../engine/task.js";
import type { Starts } from "../../space/starts.js";
import type { ExplorableSpace } from "../../space/state-space.js";
import { NONE } from "../../store/parents.js";
import { Capture } from "../shared/capture.js";
import { coverage } from "../shared/coverage.js";
import { lookUp } from "../shared/look-up.js";
import type { CapturedGraph } from "./result.js";
import { shapeOf, unknownShape } from "./shape.js";

/**
 * Takes a snapshot of all that `start` reaches, with every move, to ask about its shape or to draw
 * it. It needs no `goal`, and goes on past any. States are expanded cheapest first, each once, so a
 * snapshot that a limit has stopped holds the part nearest to the start. Costs may be negative.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { captureGraph } from "@statespace/core";
 *
 * const squares = captureGraph({ neighbors: (n) => [(n * n) % 21], key: (n) => n }, 2);
 * console.log(squares.states, squares.findCycle()?.length); // [ 2, 4, 16 ] 2
 * ```
 *
 * @function
 * @category Tools
 */
export const captureGraph = /* @__PURE__ */ callable("captureGraph", {
  rules: limitRules,
  canWait: true,
  goal: "optional",
  task: (context) => new GraphCapture(context),
}) as <S, M = unknown>(
  space: ExplorableSpace<S, M>,
  start: S | Starts<S>,
  limits?: SearchLimits,
) => CapturedGraph<S, M>;

class GraphCapture<S> implements Task<S, CapturedGraph<S>> {
  private readonly context: SearchContext<S>;
  private readonly capture: Capture<S>;
  private readonly goals: number[] = [];
  /** How many states `goal` has been asked about. */
  private tested = 0;

  constructor(context: SearchContext<S>) {
    this.context = context;
    this.capture = new Capture(context, {
      estimator: null,
      ties: "oldest",
      withNames: true,
      allowsNegativeCosts: true,
    });
  }

  get stored(): number {
    return this.capture.registry.size;
  }

  start(): void {
    this.capture.start();
  }

  advance(budget: number): boolean {
    const isFinished = this.capture.advance(budget);
    this.findGoals();
    return isFinished;
  }

  private findGoals(): void {
    const { registry } = this.capture;
    for (; this.tested < registry.size; this.tested++) {
      if (this.context.space.isGoal(registry.get(this.tested))) this.goals.push(this.tested);
    }
  }

  upcoming(count: number): S[] {
    return this.capture.search.upcoming(count);
  }

  frontier(): S[] {
    return this.capture.search.frontier();
  }

  saveFrontier(): () => FrontierNode<S>[] {
    return this.capture.search.saveFrontier();
  }

  conclude(ending: Ending, stats: SearchStats): CapturedGraph<S> {
    const { capture, goals } = this;
    const { registry, graph, names, search } = capture;
    const ended = coverage(ending, search.hasPruned());
    this.findGoals();
    graph.grow(registry.size);

    // The capture has ids for the states just beyond `maxCost`, which the snapshot leaves out.
    const places = new Int32Array(registry.size);
    let size = 0;
    for (const id of places.keys()) places[id] = search.tree.isAffordable(id) ? size++ : NONE;
    const stateOf = (id: number): S => registry.get(id);
    const [states, starts, cutOff]: S[][] = [new Array<S>(size), [], []];
    for (const id of places.keys()) {
      if (places[id] === NONE) continue;
      states[places[id]] = stateOf(id);
      if (id < capture.startCount) starts.push(stateOf(id));
      let isCutOff = !graph.has(id) || id === capture.unfinished;
      if (size < registry.size) graph.forEach(id, (to) => (isCutOff ||= places[to] === NONE));
      if (isCutOff) cutOff.push(stateOf(id));
    }
    registry.keep();
    graph.keep();

    return {
      ...ended,
      states,
      starts,
      goals: goals.filter((id) => places[id] !== NONE).map(stateOf),
      cutOff,
      indexOf: (state) => places[lookUp(registry, state)] ?? NONE,
      movesFrom(state): ReturnType<CapturedGraph<S>["movesFrom"]> {
        const id = lookUp(registry, state);
        if (id === NONE || places[id] === NONE) throw notCaptured(state);
        const moves: ReturnType<CapturedGraph<S>["movesFrom"]> = [];
        graph.forEach(id, (to, cost, number) => {
          const move = names.at(number);
          if (places[to] === NONE) return;
          moves.push(
            move === undefined ? { to: stateOf(to), cost } : { to: stateOf(to), cost, move },
          );
        });
        return moves;
      },
      ...(ended.status === "complete"
        ? shapeOf(graph, stateOf, goals)
        : unknownShape(ended.reason)),
      stats,
    };
  }
}

function notCaptured(state: unknown): SearchError {
  return new SearchError(
    "invalid-argument",
    `${show(state)} is not in the captured graph. Pass one of its states, or test it with indexOf.`,
  );
}
