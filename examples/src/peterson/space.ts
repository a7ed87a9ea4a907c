// Peterson's lock for two processes. Each step reads or writes one shared variable.
import { defineSpace, type ExplorableSpace } from "@statespace/core";
import type { VerifyOptions } from "@statespace/verify";

type Line = "idle" | "begun" | "readsFlag" | "readsTurn" | "inside";

export interface Lock {
  at: Line[];
  wants: boolean[];
  turn: number;
}

export const UNLOCKED: Lock = { at: ["idle", "idle"], wants: [false, false], turn: 0 };

/** The planted bug swaps the first two steps, so that a process gives way before it raises its flag. */
export function peterson(isSwapped = false): ExplorableSpace<Lock, string> {
  function step({ at, wants, turn }: Lock, me: number): [Line, Partial<Lock>, string] {
    const raise: [Partial<Lock>, string] = [{ wants: wants.with(me, true) }, "raises its flag"];
    const giveWay: typeof raise = [{ turn: 1 - me }, "gives way"];
    switch (at[me]) {
      case "idle":
        return ["begun", ...(isSwapped ? giveWay : raise)];
      case "begun":
        return ["readsFlag", ...(isSwapped ? raise : giveWay)];
      case "readsFlag":
        return [wants[1 - me] ? "readsTurn" : "inside", {}, "reads the flag"];
      case "readsTurn":
        return [turn === me ? "inside" : "readsFlag", {}, "reads the turn"];
      case "inside":
        return ["idle", { wants: wants.with(me, false) }, "leaves"];
    }
  }
  return defineSpace({
    moves: (lock: Lock) =>
      [0, 1].map((me) => {
        const [line, writes, action] = step(lock, me);
        return { to: { ...lock, ...writes, at: lock.at.with(me, line) }, move: `${me} ${action}` };
      }),
  });
}

export const PROPERTIES: VerifyOptions<Lock, string> = {
  always: { apart: ({ at }) => at.some((line) => line !== "inside") },
  leadsTo: { served: [({ at }) => at[0] !== "idle", ({ at }) => at[0] === "inside"] },
};

/** The process that makes a move. */
export const processOf = (move: string): string => move[0];
