import { Graph } from "../../graph/graph.js";
import { isCost } from "../../space/costs.js";
import { reverseEstimate } from "../../space/resolved-space.js";
import { Heap } from "../../store/heap.js";
import { NONE } from "../../store/parents.js";
import type { Scratch } from "../../store/scratch.js";
import { ValueColumn } from "../../store/value-column.js";
import { judge, measureAccuracy, type Estimator } from "./judge-estimates.js";
import type { Moves, Probe } from "./probe.js";

/** Each start needs a search of its own, so only the first few are used. */
const MAX_STARTS = 4;
/** How many states to expand in search of a goal, besides those of the walk. */
const MAX_DESCENTS = 10_000;

/** How an estimator is asked about a state. */
interface Source<S> extends Estimator {
  estimate(state: S): number;
  isEnd(state: S, name: string): boolean;
}

/**
 * Asks both heuristics about each state as it is seen. Judging their answers then takes arithmetic
 * alone, so it can still be done after a limit has ended the walk.
 */
export class HeuristicChecks<S> {
  accuracy: number | undefined = undefined;
  /** Whether it has come upon a goal, which may lie far beyond the walk. */
  hasSeenGoal = false;
  private readonly probe: Probe<S>;
  private readonly scratch: Scratch;
  private readonly graph: Graph;
  private readonly ids = new Map<string, number>();
  private readonly states = new ValueColumn<S>();
  private readonly sources: Source<S>[] = [];
  /** The states by their estimate, until a goal has been seen. */
  private promising: Heap | undefined = undefined;
  private descents = 0;
  /** The node whose moves a limit has cut short. */
  private unfinished = NONE;

  constructor(probe: Probe<S>, scratch: Scratch) {
    this.probe = probe;
    this.scratch = scratch;
    this.graph = new Graph(scratch, { withCosts: true });
  }

  start(starts: readonly S[], isGoal: (state: S, name: string) => boolean): void {
    const { probe, scratch, sources } = this;
    const { resolved } = probe;
    if (resolved.hasHeuristic) {
      this.promising = new Heap(scratch);
      sources.push({
        method: "heuristic",
        estimate: (state) => resolved.heuristic(state),
        isEnd: isGoal,
        values: scratch.floats(),
        ends: scratch.ints(),
      });
    }
    const firstStarts = resolved.members.reverseHeuristic ? starts.slice(0, MAX_STARTS) : [];
    for (const start of firstStarts) {
      const startName = probe.name(start);
      sources.push({
        method: "reverseHeuristic",
        estimate: (state) => reverseEstimate(resolved, state, [start]),
        isEnd: (_state, name) => name === startName,
        values: scratch.floats(),
        ends: scratch.ints(),
      });
    }
    for (const start of firstStarts) this.idOf(start, probe.name(start));
  }

  record(state: S, name: string, moves: Moves<S>): void {
    if (this.sources.length === 0) return;
    this.graph.begin((this.unfinished = this.idOf(state, name)));
    for (const [nextName, { state: next, cost }] of moves) {
      if (isCost(cost)) this.graph.add(this.idOf(next, nextName), cost);
    }
    this.unfinished = NONE;
  }

  /**
   * Records the most promising state that is not recorded yet. Only a path to a goal can prove an
   * estimate too high, and in a large space the walk alone never gets to one.
   */
  descend(movesFrom: (state: S) => Moves<S>): void {
    const { promising, graph } = this;
    while (promising !== undefined && promising.size > 0 && this.descents < MAX_DESCENTS) {
      const state = this.states.get(promising.top);
      const moves = graph.has(promising.top) ? undefined : movesFrom(state);
      promising.pop();
      if (moves === undefined) continue;
      this.descents++;
      return this.record(state, this.probe.name(state), moves);
    }
  }

  /** Judges what has been recorded, a step at a time. Once it is late, it looks for no more paths. */
  *judge(isLate: () => boolean): Generator<void> {
    const { probe, graph } = this;
    const isUnknown = (node: number): boolean => !graph.has(node) || node === this.unfinished;
    for (const source of this.sources) {
      const outwards = source.method === "heuristic" ? graph.reversed() : graph;
      const truth = yield* judge(probe, outwards, this.states, source, isLate);
      if (source.method !== "heuristic") continue;
      // A path ends at a goal, so the moves of one do not count.
      const isOpen = (node: number): boolean => isUnknown(node) && source.ends.values[node] === 0;
      this.accuracy = yield* measureAccuracy(outwards, probe.guard, source, truth, isOpen, isLate);
    }
  }

  private idOf(state: S, name: string): number {
    const { probe, ids } = this;
    probe.makeRoomIn(ids.size);
    const known = ids.get(name);
    if (known !== undefined) return known;
    const id = ids.size;
    for (const source of this.sources) {
      source.values.set(id, probe.tolerate([state], () => source.estimate(state)) ?? NaN);
      source.ends.set(id, Number(source.isEnd(state, name)));
    }
    this.states.set(id, state);
    this.graph.grow(id + 1);
    ids.set(name, id);
    if (this.promising !== undefined) this.queue(id, this.promising);
    return id;
  }

  private queue(id: number, promising: Heap): void {
    const [{ values, ends }] = this.sources;
    this.hasSeenGoal ||= ends.values[id] === 1;
    if (this.hasSeenGoal) this.promising = undefined;
    promising.reserve(id + 1, 1);
    promising.introduce(id);
    if (values.values[id] < Infinity) promising.offer(id, values.values[id], id);
  }
}
