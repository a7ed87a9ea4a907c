import { show } from "../../contract/show.js";
import { CostSum } from "../../space/cost-sum.js";
import { disagree, isCost } from "../../space/costs.js";
import { badMoveCost, checkMoves, inPlaceOf } from "../../space/in-place.js";
import { isObject, isSameData } from "../../space/same-data.js";
import type { InPlaceMoves } from "../../space/state-space.js";
import type { MoveReader } from "./move-reader.js";
import { describeMove, keepCheapest, type Moves, type Probe } from "./probe.js";
import { hasChanged, snapshot } from "../shared/snapshot.js";

/** A state that equals its twin by key alone is expanded, to compare them, so many times at most. */
const MAX_TWINS = 1000;

/** Holds `inPlace` to `neighbors` and `cost`. It stops at its first fault, which spoils the copy. */
export class InPlaceChecks<S> {
  private readonly probe: Probe<S>;
  private readonly reader: MoveReader<S>;
  private readonly inPlace: InPlaceMoves<S>;
  private isActive: boolean;
  private twinsLeft = MAX_TWINS;

  constructor(probe: Probe<S>, reader: MoveReader<S>) {
    this.probe = probe;
    this.reader = reader;
    const inPlace = inPlaceOf(probe.resolved);
    this.inPlace = inPlace as InPlaceMoves<S>;
    this.isActive = inPlace !== undefined;
  }

  check(state: S, name: string, expected: Moves<S>): void {
    if (!this.isActive) return;
    const { probe, inPlace } = this;
    const before = snapshot(state);
    const work = inPlace.copy(state);
    if (!isObject(work) || work === state || probe.name(work) !== name) {
      const fix = "Return a new object or array with the same key.";
      return this.fail([state], `inPlace.copy(${show(state)}) returned ${show(work)}. ${fix}`);
    }
    const actual: Moves<S> = new Map();
    for (const move of this.movesOf(work, undefined)) {
      this.tryMove(state, work, move, (reached, cost) => {
        if (probe.name(state) !== name || hasChanged(before)) {
          const fault = "inPlace.copy shares data with its original, so that apply changes both.";
          return this.fail([state], `${fault} Copy every array and object that apply changes.`);
        }
        const twin = expected.get(reached);
        keepCheapest(actual, reached, twin ? twin.state : inPlace.copy(work), cost);
        if (twin === undefined) return;
        this.checkTwin(state, move, work, twin.state);
        this.checkLeftOut(state, work, move, cost, expected);
      });
    }
    const odd = probe.oddMove(expected, actual);
    if (odd === undefined) return;
    const to = (expected.get(odd) ?? actual.get(odd))?.state as S;
    this.fail(
      [state, to],
      `From ${show(state)} to ${show(to)}, inPlace gives ${describeMove(actual.get(odd))}, but ` +
        `neighbors and cost give ${describeMove(expected.get(odd))}. Make moves and apply agree ` +
        `with them, or remove inPlace.`,
    );
  }

  /** Applies a move to `work`, has the result looked at, and undoes it. */
  private tryMove(state: S, work: S, move: number, look: (to: string, cost: number) => void): void {
    if (!this.isActive) return;
    const { probe, inPlace } = this;
    const name = probe.name(work);
    const cost = inPlace.apply(work, move);
    if (isCost(cost) && cost > 0) look(probe.name(work), cost);
    else {
      this.isActive = false;
      const message = (): string => badMoveCost(work, move, cost).message;
      probe.findings.add("cost-invalid", [state], message, "inPlace");
    }
    inPlace.undo(work, move);
    if (probe.name(work) === name) return;
    this.fail(
      [state],
      `inPlace.undo of the move ${move} leaves ${show(work)}, which is not the state before it. ` +
        `Restore everything that apply changes.`,
    );
  }

  /** Finds a field outside the key, such as the place of a blank, that is not kept up to date. */
  private checkTwin(state: S, move: number, work: S, twin: S): void {
    if (!this.isActive || isSameData(work, twin) || this.twinsLeft-- <= 0) return;
    const { probe, reader } = this;
    const copy = this.inPlace.copy(work);
    const [a, b] = [copy, twin].map((each) => ({
      isGoal: probe.resolved.isGoal(each),
      moves: reader.movesFrom(each),
      estimate: probe.tolerate([each], () => probe.resolved.heuristic(each)) ?? NaN,
    }));
    const both = `inPlace's move ${move} gives ${show(copy)} where neighbors gives ${show(twin)}`;
    const fix = "Keep every field up to date in copy, apply and undo.";
    const difference = probe.difference(a, b);
    if (difference !== undefined) this.fail([state, twin], `${both}, and ${difference}. ${fix}`);
    else if (disagree(a.estimate, b.estimate)) {
      const estimates = `their heuristics are ${a.estimate} and ${b.estimate}`;
      probe.findings.hint("inPlace", () => `${both}, and ${estimates}. ${fix}`);
    }
  }

  /** After `last`, a move may be left out only if `state` gets to its end as cheaply without both. */
  private checkLeftOut(state: S, work: S, last: number, paid: number, direct: Moves<S>): void {
    const all = new Set(this.movesOf(work, undefined));
    const kept = new Set(this.movesOf(work, last));
    const blame = (verb: string, move: number): void =>
      this.fail(
        [state],
        `After the move ${last} from ${show(state)}, inPlace.moves ${verb} the move ${move}. Give ` +
          `the same moves as when last is undefined, less the one that undoes last.`,
      );
    for (const move of kept) if (!all.delete(move)) return blame("adds", move);
    for (const move of all) {
      this.tryMove(state, work, move, (to, cost) => {
        const shortcut = to === this.probe.name(state) ? 0 : (direct.get(to)?.cost ?? Infinity);
        if (CostSum.of(paid).plus(cost).isBelow(CostSum.of(shortcut))) blame("leaves out", move);
      });
    }
  }

  /** A copy, since `moves` may reuse its array. */
  private movesOf(work: S, last: number | undefined): number[] {
    return this.isActive ? Array.from(checkMoves(work, this.inPlace.moves(work, last))) : [];
  }

  private fail(states: S[], message: string): void {
    if (this.isActive) this.probe.findings.add("edges-mismatch", states, () => message, "inPlace");
    this.isActive = false;
  }
}
