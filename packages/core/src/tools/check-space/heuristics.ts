import { Graph } from "../../graph/graph.js";
import { reverseEstimate } from "../../space/resolved-space.js";
import type { Scratch } from "../../store/scratch.js";
import { ValueColumn } from "../../store/value-column.js";
import { judge, type Estimator } from "./judge-estimates.js";
import type { Moves, Probe } from "./probe.js";

/** Each start needs a search of its own, so only the first few are used. */
const MAX_STARTS = 4;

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
  private readonly probe: Probe<S>;
  private readonly scratch: Scratch;
  private readonly graph: Graph;
  private readonly ids = new Map<string, number>();
  private readonly states = new ValueColumn<S>();
  private readonly sources: Source<S>[] = [];

  constructor(probe: Probe<S>, scratch: Scratch) {
    this.probe = probe;
    this.scratch = scratch;
    this.graph = new Graph(scratch, { withCosts: true });
  }

  start(starts: readonly S[], isGoal: (state: S, name: string) => boolean): void {
    const { probe, scratch, sources } = this;
    const { resolved } = probe;
    if (resolved.hasHeuristic) {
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
    this.graph.begin(this.idOf(state, name));
    for (const [nextName, { state: next, cost }] of moves) {
      if (!Number.isNaN(cost)) this.graph.add(this.idOf(next, nextName), cost);
    }
  }

  /** Judges what has been recorded, a step at a time. Once it is late, it looks for no more paths. */
  *judge(isLate: () => boolean): Generator<void> {
    for (const source of this.sources) {
      const outwards = source.method === "heuristic" ? this.graph.reversed() : this.graph;
      yield* judge(this.probe, outwards, this.states, source, isLate);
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
    return id;
  }
}
