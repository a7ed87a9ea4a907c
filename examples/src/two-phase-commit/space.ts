// Two-phase commit, after the TwoPhase specification of Jim Gray and Leslie Lamport. A coordinator asks
// resource managers to prepare, and then tells them all to commit or to abort.
import { defineSpace, type ExplorableSpace, type Move } from "@statespace/core";
import type { VerifyOptions } from "@statespace/verify";

/** What a manager or the coordinator is. The trace shows these numbers. */
export const [WORKING, PREPARED, COMMITTED, ABORTED] = [0, 1, 2, 3];

export interface Transaction {
  managers: number[];
  coordinator: number;
  /** By manager, 1 once it has said that it is prepared, and 1 once the coordinator has heard that. */
  said: number[];
  heard: number[];
}

export function begin(count: number): Transaction {
  const zeros = new Array<number>(count).fill(0);
  return { managers: zeros.map(() => WORKING), coordinator: WORKING, said: zeros, heard: zeros };
}

/** A message is never lost, and may arrive any number of times, so some moves change nothing. */
export function movesOf(now: Transaction, isHasty = false): Move<Transaction, string>[] {
  const { managers, coordinator, said, heard } = now;
  const moves: Move<Transaction, string>[] = [];
  if (coordinator === WORKING) {
    // The planted bug: a hasty coordinator commits once any manager is prepared.
    if (isHasty ? heard.includes(1) : !heard.includes(0)) {
      moves.push({ to: { managers, coordinator: COMMITTED, said, heard }, move: "commit" });
    }
    moves.push({ to: { managers, coordinator: ABORTED, said, heard }, move: "abort" });
  }
  for (let i = 0; i < managers.length; i++) {
    const names = (NAMES[i] ??= namesOf(i));
    if (managers[i] === WORKING) {
      const prepared = {
        managers: set(managers, i, PREPARED),
        coordinator,
        said: set(said, i, 1),
        heard,
      };
      moves.push({ to: prepared, move: names.prepares });
      moves.push({
        to: { managers: set(managers, i, ABORTED), coordinator, said, heard },
        move: names.refuses,
      });
    }
    if (coordinator !== WORKING) {
      moves.push({
        to: { managers: set(managers, i, coordinator), coordinator, said, heard },
        move: names.obeys,
      });
    } else if (said[i] === 1) {
      moves.push({
        to: { managers, coordinator, said, heard: set(heard, i, 1) },
        move: names.isHeard,
      });
    }
  }
  return moves;
}

export function twoPhaseCommit(isHasty = false): ExplorableSpace<Transaction, string> {
  return defineSpace({ moves: (now: Transaction) => movesOf(now, isHasty) });
}

export const SAFETY = {
  always: {
    consistent: ({ managers }) => !(managers.includes(COMMITTED) && managers.includes(ABORTED)),
  },
} satisfies VerifyOptions<Transaction, string>;

export const LIVENESS = {
  leadsTo: {
    allObey: [
      (now) => now.coordinator !== WORKING,
      (now) => now.managers.every((manager) => manager === now.coordinator),
    ],
  },
  weakFairness: (move) => move,
} satisfies VerifyOptions<Transaction, string>;

type Names = Record<"prepares" | "refuses" | "obeys" | "isHeard", string>;
const NAMES: Names[] = [];

function namesOf(i: number): Names {
  return {
    prepares: `${i} prepares`,
    refuses: `${i} refuses`,
    obeys: `${i} obeys`,
    isHeard: `${i} is heard`,
  };
}

function set(items: readonly number[], index: number, value: number): number[] {
  const copy = items.slice();
  copy[index] = value;
  return copy;
}
