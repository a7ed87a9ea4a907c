import { show } from "../../contract/show.js";
import { disagree } from "../../space/costs.js";
import type { MoveReader } from "./move-reader.js";
import { describeMove, type Behaviour, type Moves, type Probe } from "./probe.js";

/** Holds `edges`, `goals`, `predecessors` and `undirected` to what the three basic methods say. */
export class MemberChecks<S> {
  private readonly probe: Probe<S>;
  private readonly reader: MoveReader<S>;
  private readonly goalNames = new Set<string>();
  // Remembered by name, so that a state with many neighbors is not asked again by each of them.
  private readonly moves = new Map<string, Moves<S>>();
  private readonly predecessors = new Map<string, Map<string, S>>();

  constructor(probe: Probe<S>, reader: MoveReader<S>) {
    this.probe = probe;
    this.reader = reader;
  }

  checkGoals(): void {
    const { probe } = this;
    const { goal, goals = [] } = probe.resolved.members;
    for (const state of goals) {
      probe.makeRoomIn(this.goalNames.size);
      this.goalNames.add(probe.name(state));
      if (goal === undefined || probe.resolved.isGoal(state)) continue;
      probe.findings.add(
        "goals-mismatch",
        [state],
        () => `goals lists ${show(state)}, but goal() is false for it. Remove it, or mend goal().`,
      );
    }
  }

  isListedGoal(name: string): boolean {
    return this.goalNames.has(name);
  }

  check(state: S, name: string, { isGoal, moves }: Behaviour<S>): void {
    const { findings, resolved } = this.probe;
    const { goals, edges, undirected, predecessors } = resolved.members;
    if (isGoal && goals !== undefined && !this.isListedGoal(name)) {
      findings.add(
        "goals-mismatch",
        [state],
        () => `goal() is true for ${show(state)}, but goals does not list it. List every goal.`,
        "unlisted",
      );
    }
    this.moves.set(name, moves);
    if (edges !== undefined) this.checkEdges("edges", state, moves);
    if (undirected === true) this.checkUndirected(state, name, moves);
    if (predecessors !== undefined) this.checkPredecessors(state, name, moves);
  }

  private checkEdges(method: "edges" | "incomingEdges", state: S, moves: Moves<S>): void {
    const { probe } = this;
    const edges = this.reader.visited(method, state);
    const odd = probe.oddMove(moves, edges);
    if (odd === undefined || probe.findings.isErratic) return;
    const [expected, actual] = [moves.get(odd), edges.get(odd)];
    const other = (expected ?? actual)?.state as S;
    const [from, to, twin] =
      method === "edges"
        ? ([state, other, "neighbors"] as const)
        : ([other, state, "predecessors"] as const);
    probe.findings.add(
      "edges-mismatch",
      [from, to],
      () =>
        `From ${show(from)} to ${show(to)}, ${method} gives ${describeMove(actual)}, but ${twin} ` +
        `and cost give ${describeMove(expected)}. Leave those out, and linkEdges makes them.`,
      method,
    );
  }

  private checkUndirected(state: S, name: string, moves: Moves<S>): void {
    for (const [nextName, move] of moves) {
      const back = this.movesFrom(move.state, nextName).get(name);
      if (this.probe.findings.isErratic) return;
      if (!disagree(move.cost, back?.cost ?? Infinity)) continue;
      this.probe.findings.add(
        "undirected-mismatch",
        [state, move.state],
        () =>
          `The space is marked undirected, but from ${show(state)} to ${show(move.state)} it has ` +
          `${describeMove(move)}, and back it has ${describeMove(back)}. Replace undirected by ` +
          `predecessors.`,
      );
    }
  }

  private checkPredecessors(state: S, name: string, moves: Moves<S>): void {
    const { findings, resolved } = this.probe;
    for (const [nextName, { state: next, cost }] of moves) {
      if (nextName === name || cost === Infinity || this.predecessorsOf(next, nextName).has(name))
        continue;
      if (findings.isErratic) return;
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
    if (resolved.members.incomingEdges) this.checkEdges("incomingEdges", state, incoming);
  }

  private movesFrom(state: S, name: string): Moves<S> {
    this.probe.makeRoomIn(this.moves.size);
    const moves = this.moves.get(name) ?? this.reader.movesFrom(state);
    this.moves.set(name, moves);
    return moves;
  }

  private predecessorsOf(state: S, name: string): Map<string, S> {
    this.probe.makeRoomIn(this.predecessors.size);
    let states = this.predecessors.get(name);
    if (states !== undefined) return states;
    states = new Map();
    for (const previous of this.reader.listed("predecessors", state)) {
      this.probe.guard.tick();
      states.set(previous.name, previous.state);
    }
    this.predecessors.set(name, states);
    return states;
  }
}
