// Two-phase commit, checked by verify, by a loop with a Map of JSON keys, and by xstate/graph.
import * as commit from "@statespace/examples/two-phase-commit/space";
import { verify, type VerifyOptions } from "@statespace/verify";
import { fromTransition } from "xstate";
import { getShortestPaths } from "xstate/graph";
import { answer, OURS, type Solver, type Workload } from "../race/workload.js";

type Transaction = commit.Transaction;

const { consistent } = commit.SAFETY.always;

/** Each contestant gives the number of states, if all are consistent. */
export function commitCheck(isSmall: boolean): Workload {
  const start = commit.begin(isSmall ? 2 : 6);
  const solver = (count: () => number) => (): Solver => ({ solve: () => answer(count()) });
  const ours = (options: VerifyOptions<Transaction, string>): (() => Solver) =>
    solver(() => {
      const { status, size } = verify(commit.twoPhaseCommit(), start, options);
      return status === "holds" ? size : NaN;
    });
  return {
    queries: 1,
    contestants: {
      [`${OURS} always`]: ours(commit.SAFETY),
      [`${OURS} with leadsTo and fairness`]: ours({ ...commit.SAFETY, ...commit.LIVENESS }),
      "a Map of JSON keys": solver(() => byHand(start)),
      "xstate/graph": solver(() => byXState(start)),
    },
  };
}

function byHand(start: Transaction): number {
  const parents = new Map<string, Transaction | undefined>([[JSON.stringify(start), undefined]]);
  const queue = [start];
  for (const now of queue) {
    if (!consistent(now)) return NaN;
    for (const { to } of commit.movesOf(now)) {
      const key = JSON.stringify(to);
      if (parents.has(key)) continue;
      parents.set(key, now);
      queue.push(to);
    }
  }
  return queue.length;
}

/** Its quickest form: each event carries the state that it leads to, so no machine is interpreted. */
function byXState(start: Transaction): number {
  type Step = { type: string; to: Transaction };
  const logic = fromTransition((_now: Transaction, { to }: Step) => to, start);
  const paths = getShortestPaths(logic, {
    events: ({ context }) =>
      commit.movesOf(context).map(({ to, move = "" }) => ({ type: move, to })),
    serializeState: ({ context }) => JSON.stringify(context),
    serializeEvent: ({ type }) => type,
  });
  return paths.every(({ state }) => consistent(state.context)) ? paths.length : NaN;
}
