import type { NumberedSpace } from "@statespace/core";
import { fairLoop } from "./fair-loop.js";
import { Fairness } from "./fairness.js";
import { progressOf, propertiesOf, type Progress, type Property } from "./properties.js";
import type { Finding, VerifyOptions } from "./types.js";
import { findMove, STATES_A_STEP, Walker } from "./walks.js";

/** Walks a space, and looks for the first violation. */
export class Check {
  finding: Finding | undefined = undefined;
  /** Where it is calling the user's code: at a state, or at one of its moves. */
  readonly at = { id: 0, place: -1 };
  private readonly space: NumberedSpace;
  private readonly options: VerifyOptions<unknown>;
  private readonly always: Property[];
  private readonly everyMove: Property[];
  /** Those that no state has shown yet. */
  private sometimes: Property[];
  private readonly recoverable: Property[];
  private readonly progress: Progress[];

  constructor(space: NumberedSpace, options: VerifyOptions<unknown>) {
    this.space = space;
    this.options = options;
    this.always = propertiesOf(options, "always");
    this.everyMove = propertiesOf(options, "everyMove");
    this.sometimes = propertiesOf(options, "sometimes");
    this.recoverable = propertiesOf(options, "recoverable");
    this.progress = progressOf(options);
    // A reducer that changes its argument would make any verdict worthless.
    space.watchStates();
    if (this.recoverable.length + this.progress.length > 0) space.keepMoves();
  }

  *steps(): Generator<number | undefined, void, readonly unknown[]> {
    yield* this.safety();
    if (this.finding !== undefined || this.space.isCut) return;
    if (this.sometimes.length > 0)
      this.finding = { kind: "sometimes", name: this.sometimes[0].name };
    for (const each of this.recoverable) this.finding ??= yield* this.findDeadEnd(each);
    for (const each of this.progress) this.finding ??= yield* this.findStall(each);
  }

  /** A deadlock in the same layer has a shorter trace than a bad move or its state, so that layer is finished. */
  private *safety(): Generator<number, void, readonly unknown[]> {
    const { space, at } = this;
    const { allowDeadlock = false } = this.options;
    this.checkStates(0);
    for (let id = 0, layerEnd = 0; id < space.size; id++) {
      if (this.finding !== undefined && (id === layerEnd || allowDeadlock)) return;
      if (id === layerEnd) layerEnd = space.size;
      const firstNew = space.size;
      at.id = id;
      const next = yield id;
      if (!allowDeadlock && space.moveCount(id) === 0 && !space.isGoal(id)) {
        this.finding = { kind: "deadlock", name: "deadlock", id };
        return;
      }
      if (this.finding === undefined && this.everyMove.length > 0) this.checkMoves(id, next);
      if (this.finding === undefined) this.checkStates(firstNew);
    }
  }

  private checkMoves(id: number, next: readonly unknown[]): void {
    const { space, at } = this;
    const from = space.stateOf(id);
    for (let place = 0; place < space.moveCount(id) && this.finding === undefined; place++) {
      if (space.targetOf(id, place) < 0) continue;
      const move = space.nameOf(id, (at.place = place));
      const broken = this.everyMove.find(({ test }) => !test(from, next[place], move));
      if (broken) this.finding = { kind: "everyMove", name: broken.name, id, places: [place] };
    }
    at.place = -1;
  }

  private checkStates(first: number): void {
    const { space, always, at } = this;
    for (let id = first; id < space.size; id++) {
      const state = space.stateOf((at.id = id));
      for (let i = 0; i < always.length; i++) {
        if (!always[i].test(state))
          return void (this.finding = { kind: "always", name: always[i].name, id });
      }
      if (this.sometimes.length > 0)
        this.sometimes = this.sometimes.filter(({ test }) => !test(state));
    }
  }

  /** By state, 1 if a test is true of it. */
  private *truthOf(test: Property["test"]): Generator<undefined, Uint8Array> {
    const { space, at } = this;
    const truth = new Uint8Array(space.size);
    for (let id = 0; id < space.size; id++) {
      truth[id] = Number(test(space.stateOf((at.id = id))));
      if ((id + 1) % STATES_A_STEP === 0) yield;
    }
    return truth;
  }

  /** A part comes after those that it leads to, so one pass tells which can recover. */
  private *findDeadEnd({ name, test }: Property): Generator<undefined, Finding | undefined> {
    const { space } = this;
    const truth = yield* this.truthOf(test);
    const { order, parts } = space.strongComponents();
    const recovers = new Uint8Array(space.size);
    for (const id of order) {
      if (truth[id] === 1 || findMove(space, id, (to) => recovers[parts[to]] === 1) >= 0)
        recovers[parts[id]] = 1;
      if ((id + 1) % STATES_A_STEP === 0) yield;
    }
    const id = parts.findIndex((part) => recovers[part] === 0);
    return id < 0 ? undefined : { kind: "recoverable", name, id };
  }

  /** Looks for a fair run from a trigger that stays where the test is false: to its end, or in a loop. */
  private *findStall({
    kind,
    name,
    trigger,
    test,
  }: Progress): Generator<undefined, Finding | undefined> {
    const { space } = this;
    const truth = yield* this.truthOf(test);
    const triggers = trigger
      ? yield* this.truthOf(trigger)
      : new Uint8Array(space.startCount).fill(1);
    const roots = new Int32Array(triggers.length)
      .map((_zero, id) => id)
      .filter((id) => triggers[id] === 1);
    const isWaiting = (id: number): boolean => truth[id] === 0;
    const walker = new Walker(space);
    const end = yield* walker.nearest(roots, isWaiting, (id) => space.moveCount(id) === 0);
    if (end >= 0)
      return { kind, name, id: walker.walkTo(end).from, places: walker.walkTo(end).places };

    const fairness = new Fairness(space, this.options, this.at);
    const parts = yield* fairness.fairParts(walker.reached);
    const entry = walker.reached.find((id) => parts[id] >= 0);
    if (entry === undefined) return undefined;
    const { from, places } = walker.walkTo(entry);
    const loop = yield* fairLoop(
      space,
      walker,
      fairness.groupings,
      entry,
      (id) => parts[id] === parts[entry],
    );
    return { kind, name, id: from, places, loop };
  }
}
