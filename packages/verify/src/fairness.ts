import type { NumberedSpace } from "@statespace/core";
import { groupKey } from "./properties.js";
import type { VerifyOptions } from "./types.js";
import { findMove, STATES_A_STEP } from "./walks.js";

export const NO_GROUP = -1;

/** One of the two options, which numbers the groups as it meets them. */
export class Grouping {
  readonly isStrong: boolean;
  private readonly space: NumberedSpace;
  private readonly option: string;
  private readonly keyOf: (move: unknown) => unknown;
  private readonly at: { id: number };
  private readonly numbers = new Map<unknown, number>();

  constructor(
    space: NumberedSpace,
    option: string,
    keyOf: (move: unknown) => unknown,
    at: { id: number },
  ) {
    this.at = at;
    this.isStrong = option === "strongFairness";
    this.space = space;
    this.option = option;
    this.keyOf = keyOf;
  }

  groupOf(id: number, place: number): number {
    const move = this.space.nameOf((this.at.id = id), place);
    const given = this.keyOf(move);
    if (given === undefined) return NO_GROUP;
    const key = groupKey(this.option, given, move);
    let group = this.numbers.get(key);
    if (group === undefined) this.numbers.set(key, (group = this.numbers.size));
    return group;
  }

  /** The groups that are on offer at a state. */
  offersAt(id: number): Set<number> {
    const groups = new Set<number>();
    for (let place = 0; place < this.space.moveCount(id); place++)
      groups.add(this.groupOf(id, place));
    groups.delete(NO_GROUP);
    return groups;
  }
}

/** Finds the sets of states that a fair run can stay in for ever. */
export class Fairness {
  readonly groupings: Grouping[];
  private readonly space: NumberedSpace;

  /** `at` is told whose moves the user's functions are asked about, in case they throw. */
  constructor(space: NumberedSpace, options: VerifyOptions<unknown>, at: { id: number }) {
    this.space = space;
    this.groupings = (["weakFairness", "strongFairness"] as const).flatMap((option) => {
      const keyOf = options[option];
      return keyOf === undefined ? [] : new Grouping(space, option, keyOf, at);
    });
  }

  /**
   * By state, a number that only its fair part has, or -1. A part is strongly connected, and a run that takes
   * every move within it is fair. No fair run stays for ever among the other states.
   */
  *fairParts(states: Int32Array): Generator<undefined, Int32Array> {
    const { space } = this;
    const fair = new Int32Array(space.size).fill(-1);
    const isLeft = new Uint8Array(space.size);
    for (const id of states) isLeft[id] = 1;
    for (let left = states.length; left > 0;) {
      const { order, parts } = space.strongComponents((id) => isLeft[id] === 1);
      for (let first = 0, end = 1; first < order.length; first = end++) {
        while (end < order.length && parts[order[end]] === parts[order[first]]) end++;
        const isInside = (to: number): boolean => parts[to] === parts[order[first]];
        const hasLoop = findMove(space, order[first], isInside) >= 0;
        const unfair = hasLoop
          ? this.unfairStates(order.subarray(first, end), isInside)
          : undefined;
        if (unfair === undefined || unfair.length === 0) {
          for (let at = first; at < end; at++) isLeft[order[at]] = 0;
          for (let at = first; unfair && at < end; at++) fair[order[at]] = order[first];
          left -= end - first;
        } else {
          // What is left of the part may still hold a fair one.
          for (const id of unfair) isLeft[id] = 0;
          left -= unfair.length;
        }
        if (end - first >= STATES_A_STEP || end % STATES_A_STEP === 0) yield;
      }
    }
    return fair;
  }

  /**
   * The states of a part that a fair run within it cannot visit again and again. They offer a strong group that
   * the part never takes. If it never takes a weak group that all of them offer, that is all of them.
   */
  private unfairStates(
    part: Int32Array,
    isInside: (to: number) => boolean,
  ): ArrayLike<number> & Iterable<number> {
    for (const grouping of this.groupings) {
      const unfair = grouping.isStrong
        ? this.offering(part, isInside, grouping)
        : this.isIgnored(part, isInside, grouping)
          ? part
          : [];
      if (unfair.length > 0) return unfair;
    }
    return [];
  }

  /** Only a move that leaves the part can have such a group, and the first is nearly always one. */
  private isIgnored(
    part: Int32Array,
    isInside: (to: number) => boolean,
    grouping: Grouping,
  ): boolean {
    const { space } = this;
    const isIgnoredAt = (id: number, group: number): boolean => {
      let isOffered = false;
      for (let place = 0, count = space.moveCount(id); place < count; place++) {
        const stays = isInside(space.targetOf(id, place));
        if ((isOffered && !stays) || grouping.groupOf(id, place) !== group) continue;
        if (stays) return false;
        isOffered = true;
      }
      return isOffered;
    };
    const isOwed = (to: number, place: number): boolean => {
      const group = isInside(to) ? NO_GROUP : grouping.groupOf(part[0], place);
      return group !== NO_GROUP && part.every((id) => isIgnoredAt(id, group));
    };
    return findMove(space, part[0], isOwed) >= 0;
  }

  private offering(
    part: Int32Array,
    isInside: (to: number) => boolean,
    grouping: Grouping,
  ): number[] {
    const { space } = this;
    const taken = new Set([NO_GROUP]);
    for (const id of part) {
      for (let place = 0; place < space.moveCount(id); place++) {
        if (isInside(space.targetOf(id, place))) taken.add(grouping.groupOf(id, place));
      }
    }
    const offersOther = (id: number): boolean =>
      findMove(
        space,
        id,
        (to, place) => !isInside(to) && !taken.has(grouping.groupOf(id, place)),
      ) >= 0;
    return [...part].filter(offersOther);
  }
}
