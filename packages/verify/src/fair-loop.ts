import type { NumberedSpace } from "@statespace/core";
import type { Grouping } from "./fairness.js";
import { findMove, type Walker } from "./walks.js";

/** What a loop owes to one kind of fairness, as it grows. */
class Debts {
  readonly grouping: Grouping;
  /** Strong: on offer at some state of the loop. Weak: at all of them. None has been taken. */
  readonly owed: Set<number>;
  private readonly taken = new Set<number>();

  constructor(grouping: Grouping, entry: number) {
    this.grouping = grouping;
    this.owed = grouping.offersAt(entry);
  }

  note(from: number, place: number, to: number): void {
    const { grouping, owed, taken } = this;
    const group = grouping.groupOf(from, place);
    const offers = grouping.offersAt(to);
    taken.add(group);
    owed.delete(group);
    if (grouping.isStrong) for (const each of offers) if (!taken.has(each)) owed.add(each);
    if (!grouping.isStrong) for (const each of owed) if (!offers.has(each)) owed.delete(each);
  }

  /** Whether a move would settle a debt. */
  isPaidBy(from: number, place: number, to: number): boolean {
    const { grouping, owed } = this;
    if (owed.size === 0) return false;
    if (owed.has(grouping.groupOf(from, place))) return true;
    if (grouping.isStrong) return false;
    const offers = grouping.offersAt(to);
    return [...owed].some((group) => !offers.has(group));
  }
}

/** A short fair loop from a state of a fair part. It pays the nearest debt until none is left, and goes home. */
export function* fairLoop(
  space: NumberedSpace,
  walker: Walker,
  groupings: readonly Grouping[],
  entry: number,
  isInside: (id: number) => boolean,
): Generator<undefined, number[]> {
  const debts = groupings.map((grouping) => new Debts(grouping, entry));
  const isOwing = (): boolean => debts.some(({ owed }) => owed.size > 0);
  const loop: number[] = [];
  let at = entry;
  while (loop.length === 0 || at !== entry || isOwing()) {
    const pays = isOwing();
    const wantedMove = (id: number): number =>
      findMove(
        space,
        id,
        (to, place) =>
          isInside(to) &&
          (pays ? debts.some((each) => each.isPaidBy(id, place, to)) : to === entry),
      );
    const { places, to } = walker.walkTo(
      yield* walker.nearest([at], isInside, (id) => wantedMove(id) >= 0),
    );
    for (const place of [...places, wantedMove(to)]) {
      const next = space.targetOf(at, place);
      for (const each of debts) each.note(at, place, next);
      loop.push(place);
      at = next;
    }
    yield;
  }
  return loop;
}
