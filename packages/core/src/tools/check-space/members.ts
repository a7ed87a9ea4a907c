import { show } from "../../contract/show.js";
import { disagree } from "../../space/costs.js";
import type { Moves, Probe } from "./probe.js";

/** Holds `edges`, `goals`, `predecessors` and `undirected` to what the three basic methods say. */
export class MemberChecks<S> {
  private readonly probe: Probe<S>;
  private readonly goalNames: Set<string> | undefined;
  // Remembered by name, so that a state with many neighbors is not asked again by each of them.
  private readonly moves = new Map<string, Moves<S>>();
  private readonly predecessors = new Map<string, Map<string, S>>();

  constructor(probe: Probe<S>) {
    this.probe = probe;
    const { goals } = probe.space;
    this.goalNames = goals && new Set(goals.map((goal) => probe.name(goal)));
    for (const goal of goals ?? []) {
      if (probe.resolved.isGoal(goal)) continue;
      probe.findings.add(
        "goals-mismatch",
        [goal],
        () => `goals lists ${show(goal)}, but goal() is false for it. Remove it, or mend goal().`,
      );
    }
  }

  check(state: S, name: string, isGoal: boolean, moves: Moves<S>): void {
    const { space, findings } = this.probe;
    if (isGoal && this.goalNames?.has(name) === false) {
      findings.add(
        "goals-mismatch",
        [state],
        () => `goal() is true for ${show(state)}, but goals does not list it. List every goal.`,
        "unlisted",
      );
    }
    this.moves.set(name, moves);
    if (space.edges !== undefined) this.checkEdges("edges", state, moves);
    if (space.undirected === true) this.checkUndirected(state, name, moves);
    if (space.predecessors !== undefined) this.checkPredecessors(state, name, moves);
  }

  private checkEdges(method: "edges" | "incomingEdges", state: S, moves: Moves<S>): void {
    const edges = this.probe.visited(method, state);
    for (const [name, { state: other }] of [...moves, ...edges]) {
      const expected = moves.get(name)?.cost;
      const actual = edges.get(name)?.cost;
      if (expected !== undefined && actual !== undefined && !disagree(expected, actual)) continue;
      const [from, to, twin] =
        method === "edges"
          ? ([state, other, "neighbors"] as const)
          : ([other, state, "predecessors"] as const);
      this.probe.findings.add(
        "edges-mismatch",
        [from, to],
        () =>
          `From ${show(from)} to ${show(to)}, ${method} gives ${describe(actual)}, but ${twin} ` +
          `and cost give ${describe(expected)}. Make them agree, or remove ${method}.`,
        method,
      );
    }
  }

  private checkUndirected(state: S, name: string, moves: Moves<S>): void {
    for (const [nextName, { state: next, cost }] of moves) {
      const back = this.movesFrom(next, nextName).get(name)?.cost;
      if (this.probe.findings.isErratic) return;
      if (back !== undefined && !disagree(cost, back)) continue;
      this.probe.findings.add(
        "undirected-mismatch",
        [state, next],
        () =>
          `The space is marked undirected, but from ${show(state)} to ${show(next)} it has ` +
          `${describe(cost)}, and back it has ${describe(back)}. Replace undirected by predecessors.`,
      );
    }
  }

  private checkPredecessors(state: S, name: string, moves: Moves<S>): void {
    const { findings } = this.probe;
    for (const [nextName, { state: next }] of moves) {
      if (nextName === name || this.predecessorsOf(next, nextName).has(name)) continue;
      findings.add(
        "predecessors-mismatch",
        [state, next],
        () =>
          `There is a move from ${show(state)} to ${show(next)}, but predecessors(${show(next)}) ` +
          `leaves ${show(state)} out. Add it.`,
      );
    }
    const incoming: Moves<S> = new Map();
    for (const [previousName, previous] of this.predecessorsOf(state, name)) {
      const move = this.movesFrom(previous, previousName).get(name);
      if (findings.isErratic) return;
      incoming.set(previousName, { state: previous, cost: move?.cost ?? NaN });
      if (move !== undefined) continue;
      findings.add(
        "predecessors-mismatch",
        [previous, state],
        () =>
          `predecessors(${show(state)}) lists ${show(previous)}, but neighbors(${show(previous)}) ` +
          `has no move to ${show(state)}. Remove it.`,
        "extra",
      );
    }
    if (this.probe.space.incomingEdges) this.checkEdges("incomingEdges", state, incoming);
  }

  private movesFrom(state: S, name: string): Moves<S> {
    const moves = this.moves.get(name) ?? this.probe.movesFrom(state);
    this.moves.set(name, moves);
    return moves;
  }

  private predecessorsOf(state: S, name: string): Map<string, S> {
    const { probe } = this;
    const states =
      this.predecessors.get(name) ??
      new Map([...probe.resolved.listPredecessors(state)].map((s) => [probe.name(s), s]));
    this.predecessors.set(name, states);
    return states;
  }
}

function describe(cost: number | undefined): string {
  return cost === undefined ? "no move" : `a move of cost ${cost}`;
}
