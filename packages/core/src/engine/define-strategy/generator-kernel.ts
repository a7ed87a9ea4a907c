import type { Closest, FrontierNode, SearchStats, StopReason } from "../../contract/result.js";
import { isStrayPromise, show } from "../../contract/show.js";
import { costOverflow } from "../../space/misuse.js";
import type { OpenList } from "../../store/open-list.js";
import { isCloser } from "../closest.js";
import type { SearchContext } from "../context.js";
import { noPath } from "../kernel.js";
import type { Ending, Task } from "../task.js";
import type { DefinedResult, StrategyTools } from "./definition.js";
import { Holdings } from "./holdings.js";
import { asNode, misusedBy, Node, type SearchNode } from "./node.js";
import { Queue } from "./queue.js";
import { Reached } from "./reached.js";

type Verdict = "unreachable" | "incomplete";
type Steps<S> = Generator<SearchNode<S>, SearchNode<S> | Verdict, SearchNode<S>[]>;

/** Runs a user's generator as a kernel: it expands each node that the generator yields. */
export class GeneratorKernel<S> implements Task<S, DefinedResult<S>> {
  private readonly context: SearchContext<S>;
  private readonly search: (tools: StrategyTools<S>) => Steps<S>;
  private readonly ties: "oldest" | undefined;
  private readonly hasPromise: boolean;
  private readonly holdings: Holdings<S>;
  private steps: Steps<S> | undefined = undefined;
  /** The node that it has yielded, and whose children it waits for. */
  private pending: Node<S> | undefined = undefined;
  /** Set if it has returned without a node. */
  private verdict: Verdict | undefined = undefined;
  private best: Node<S> | undefined = undefined;
  private lowerBound = -Infinity;
  private nearest: Node<S> | undefined = undefined;
  private nearestEstimate = Infinity;
  private pruned = false;

  constructor(
    context: SearchContext<S>,
    search: (tools: StrategyTools<S>) => Steps<S>,
    ties: "oldest" | undefined,
    hasPromise: boolean,
  ) {
    this.hasPromise = hasPromise;
    this.context = context;
    this.search = search;
    this.ties = ties;
    this.holdings = new Holdings(context);
  }

  get stored(): number {
    return this.holdings.peak;
  }

  start(): void {
    const { context, holdings } = this;
    holdings.hold(Math.min(1, context.starts.length));
    const steps = this.search({
      starts: context.starts.map((start) => new Node(start, undefined, 0)),
      isGoal: (node) => context.space.isGoal(asNode(node, "passed isGoal").state),
      heuristic: (node) => this.estimate(asNode(node, "passed heuristic")),
      key: (node) => context.space.key(asNode(node, "passed key").state),
      sum: (node) => asNode(node, "passed sum").sum(),
      queue: () => new Queue(holdings, this.ties),
      reached: () => new Reached(context, holdings),
      offer: (node) => context.pathThrough(this.accept(node, "offered").path()).path,
      prove: (bound) => this.prove(bound),
    });
    this.steps = checkGenerator(steps);
    this.resume([]);
  }

  advance(budget: number): boolean {
    for (let left = budget; this.pending !== undefined; left--) {
      if (left === 0) return false;
      const node = this.pending;
      this.context.ask(node.state, "forward");
      this.pending = undefined;
      this.resume(this.childrenOf(node));
    }
    return true;
  }

  private resume(children: Node<S>[]): void {
    const { done, value } = (this.steps as Steps<S>).next(children);
    if (done === true) return this.finishWith(value);
    this.pending = asNode(value, "yielded");
    this.holdings.hold(this.pending.depth + 1);
    this.context.noteFrontier(this.holdings.queued + 1);
  }

  private childrenOf(node: Node<S>): Node<S>[] {
    const { context } = this;
    const { count, states, costs } = context.expand(node.state, "forward");
    const children = new Array<Node<S>>(count);
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const child = new Node(states[i], node, costs[i]);
      if (child.cost === Infinity) throw costOverflow(states[i]);
      if (child.cost > context.maxCost && context.isTooDear(child.sum())) this.pruned = true;
      else children[kept++] = child;
    }
    if (kept < count) children.length = kept;
    return children;
  }

  private estimate(node: Node<S>): number {
    const h = this.context.space.heuristic(node.state);
    const { nearest } = this;
    if (nearest === undefined || isCloser(h, node.cost, this.nearestEstimate, nearest.cost)) {
      this.nearest = node;
      this.nearestEstimate = h;
    }
    return h;
  }

  private prove(bound: number): void {
    if (typeof bound !== "number" || Number.isNaN(bound)) {
      throw misusedBy(`passed prove ${show(bound)}. Pass a number that no path costs less than.`);
    }
    this.lowerBound = Math.max(this.lowerBound, bound);
  }

  private finishWith(value: SearchNode<S> | Verdict): void {
    if (value === "unreachable" || value === "incomplete") this.verdict = value;
    else if (value instanceof Node) this.accept(value, "returned");
    else {
      throw misusedBy(
        `returned ${show(value)}. Return a goal node, "unreachable" if there is proven to be no ` +
          `path, or "incomplete" to give up without a proof.`,
      );
    }
  }

  private accept(value: SearchNode<S>, action: string): Node<S> {
    const node = asNode(value, action);
    if (!this.context.space.isGoal(node.state)) {
      throw misusedBy(
        `${action} the node of ${show(node.state)}, which is no goal. Test it with isGoal first.`,
      );
    }
    if (this.best === undefined || node.cost <= this.best.cost) this.best = node;
    return node;
  }

  conclude(ending: Ending, stats: SearchStats): DefinedResult<S> {
    // This runs the generator's `finally` blocks, if a limit has left it waiting.
    this.steps?.return("incomplete");
    const { best, verdict, lowerBound } = this;
    const reason: StopReason | "unreachable" | undefined = ending === "finished" ? verdict : ending;
    if (best === undefined) {
      const isHidden = reason === "unreachable" && this.pruned;
      return noPath(isHidden ? "maxCost" : (reason as Verdict), this.closest(), stats);
    }
    const path = this.context.pathThrough(best.path(), best.cost);
    const bound = lowerBound > -Infinity && { lowerBound: Math.min(lowerBound, path.cost) };
    if (reason === undefined || reason === "unreachable") {
      return { status: "found", ...path, ...bound, stats };
    }
    const stands = reason === "incomplete" ? !this.hasPromise : this.context.isCallersLimit(reason);
    if (stands) return { status: "found", ...path, reason, ...bound, stats };
    return { status: "stopped", reason, best: { ...path, ...bound }, stats };
  }

  private closest(): Closest<S> | undefined {
    const { context, nearest } = this;
    if (nearest === undefined || !context.space.hasHeuristic) return undefined;
    return context.closestThrough(nearest.path(), this.nearestEstimate);
  }

  upcoming(count: number): S[] {
    const slots = this.holdings.lastPopped;
    return slots?.open.sorted(count).map((slot) => (slots.nodes[slot] as Node<S>).state) ?? [];
  }

  frontier(): S[] {
    return this.waiting((open) => open.all()).map((node) => node.state);
  }

  saveFrontier(): () => FrontierNode<S>[] {
    const { space } = this.context;
    const nodes = this.waiting((open) => open.sorted());
    return () =>
      nodes.map(({ state, cost, parent }) => ({
        state,
        cost,
        ...(space.hasHeuristic && { heuristic: space.heuristic(state) }),
        ...(parent !== undefined && { parent: parent.state }),
      }));
  }

  private waiting(slotsOf: (open: OpenList) => number[]): Node<S>[] {
    return (this.pending === undefined ? [] : [this.pending]).concat(
      ...[...this.holdings.busy].map(({ open, nodes }) =>
        slotsOf(open).map((slot) => nodes[slot] as Node<S>),
      ),
    );
  }
}

function checkGenerator<S>(steps: Steps<S>): Steps<S> {
  const object = Object(steps) as object;
  if (Symbol.iterator in object && "next" in object && "return" in object) return steps;
  const isAsync = isStrayPromise(steps) || Symbol.asyncIterator in object;
  throw misusedBy(
    `has a search that is ${isAsync ? "async" : "a plain function"}. Make it a generator, ` +
      `*search(tools) { … }, which yields each node to expand.`,
  );
}
