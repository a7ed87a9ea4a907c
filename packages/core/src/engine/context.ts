import type { SearchOptions, SearchSide } from "../contract/options.js";
import { auditMoves, needsAudit } from "../space/audit.js";
import { sumLike, type CostSum } from "../space/cost-sum.js";
import { misstates, withoutSlack } from "../space/costs.js";
import { changedCost } from "../space/misuse.js";
import type { MoveList } from "../space/move-list.js";
import type { MoveWalks } from "../space/move-source.js";
import { fillUnchanged, givesMovesLazily, repeatsObject } from "../space/mutation-watch.js";
import type { ResolvedSpace } from "../space/resolved-space.js";
import type { Guard } from "../store/guard.js";
import { Scratch } from "../store/scratch.js";

/** What a run hands to its task: the problem, working memory, the limits, and the count of work. */
export class SearchContext<S> {
  readonly space: ResolvedSpace<S>;
  readonly starts: readonly S[];
  readonly guard: Guard;
  readonly scratch: Scratch;
  readonly maxCost: number;
  /** Where `expand` gets its moves. A tool may wrap it. */
  source: MoveWalks<S>;
  /** Holds the moves of one state at a time. */
  readonly moves: MoveList<S>;
  readonly onExpand: SearchOptions<S>["onExpand"];
  /** A task may fill in a default, and lifts the limit once its work is no longer to expand. */
  maxExpansions: number | undefined;
  expanded = 0;
  generated = 0;
  peakFrontier = 0;
  /** How often an object has recurred in a list of moves, and at which count to look into it next. */
  private repeats = 0;
  private nextRepeat = 0;
  /** Ever fewer of the expansions, for an audit. It is absent if the space needs none. */
  private readonly sample: [S, SearchSide][] | undefined;
  private nextSample = 0;

  constructor(
    space: ResolvedSpace<S>,
    starts: readonly S[],
    options: SearchOptions<S>,
    guard: Guard,
  ) {
    this.space = space;
    this.source = space.source;
    this.starts = starts;
    this.guard = guard;
    this.scratch = new Scratch(guard);
    this.maxCost = options.maxCost ?? Infinity;
    this.moves = this.scratch.moveList(space.hasCosts);
    this.onExpand = options.onExpand;
    this.maxExpansions = options.maxExpansions;
    this.sample = needsAudit(space.source) ? [] : undefined;
  }

  /** The moves from `state`, or backwards to it. They are valid until the next call. */
  expand(state: S, side: SearchSide): MoveList<S> {
    const { moves } = this;
    if (this.expanded++ === this.nextSample) this.takeSample(state, side);
    this.onExpand?.(state, side);
    if (typeof state === "object") this.listWithCare(state, side);
    else moves.fill(this.source, state, side);
    this.generated += moves.count;
    return moves;
  }

  private takeSample(state: S, side: SearchSide): void {
    if (this.sample?.push([state, side])) this.nextSample += 1 + (this.nextSample >> 3);
  }

  /** An object can be changed in place. That is tested for at first, and then on a sign of it. */
  private listWithCare(state: S, side: SearchSide): void {
    const { space, source, moves } = this;
    if (this.expanded > 1 || !givesMovesLazily(space)) {
      moves.fill(source, state, side);
      if (!repeatsObject(moves) || this.repeats++ < this.nextRepeat) return;
      this.nextRepeat = this.repeats + (this.repeats >> 2);
    }
    fillUnchanged(space, source, state, side, moves);
  }

  /**
   * Call it on a path before handing it out, with its cost if the search has summed one. It gives
   * the true cost, and throws if the space has misled the search.
   */
  vouchForPath(path: readonly S[], searched?: number): number {
    this.auditPath(path, searched !== undefined);
    const sum = this.space.pathCost(path);
    // A path can become cheaper, if one of its states was improved after it had been expanded.
    if (searched !== undefined && searched < sum.value && misstates(searched, sum)) {
      throw changedCost(path, searched, sum.value);
    }
    return sum.value;
  }

  /** The same for a path whose cost is known from its moves, and which is new from `first` on. */
  auditPath(path: readonly S[], withCosts: boolean, first = 0): void {
    const { space } = this;
    const { source } = space;
    space.keyWatch?.reject((state) => {
      const next = source.copy(source.listed(state, "forward"), state);
      return [space.isGoal(state), ...next.map((each) => space.uncheckedKey(each)).sort()].join();
    });
    for (let i = first; this.sample !== undefined && i < path.length - 1; i++) {
      this.audit(path[i], "forward", withCosts);
    }
  }

  /** Call it before claiming to have seen every state. It throws if the space has misled the search. */
  vouchForAll(): void {
    this.space.keyWatch?.reject();
    this.auditSample();
  }

  /** For a result that is built from many moves, although it is not exhaustive. */
  auditSample(): void {
    for (const [state, side] of this.sample ?? []) this.audit(state, side, true);
  }

  /** It lists the moves as a search does, since `edges` is fastest if it only ever gets one visitor. */
  audit(state: S, side: SearchSide, withCosts: boolean): void {
    const { source } = this.space;
    auditMoves(source, state, side, withCosts, () => this.moves.fill(source, state, side));
  }

  /** Whether `maxCost` rules out a route, given a lower bound on what it has still to pay. */
  isTooDear(sum: CostSum, estimate = 0): boolean {
    const { maxCost } = this;
    if (!(sum.value + estimate > maxCost)) return false;
    const least = sum.value + withoutSlack(estimate, maxCost - sum.value);
    // The limit may be such a sum too.
    return sumLike(sum, maxCost).isBelow(sumLike(sum, least));
  }

  noteFrontier(size: number): void {
    if (size > this.peakFrontier) this.peakFrontier = size;
  }
}
