// Two people draw on one account at once.
// Run finds the bug: can you mend it?
import { defineSpace } from "@statespace/core";

const AMOUNT = 60;

export const start = { balance: 100, ann: "waiting", bob: "waiting" };

export const space = defineSpace({
  *moves(bank) {
    for (const who of ["ann", "bob"]) {
      if (bank[who] === "waiting") {
        const answer = bank.balance >= AMOUNT ? "approved" : "refused";
        yield { to: { ...bank, [who]: answer }, move: `${who} asks` };
      } else if (bank[who] === "approved") {
        const balance = bank.balance - AMOUNT;
        yield { to: { ...bank, balance, [who]: "paid" }, move: `${who} takes` };
      }
    }
  },
  // The proper ends. Any other state with no move is a deadlock.
  goal: ({ ann, bob }) => [ann, bob].every((each) => each === "paid" || each === "refused"),
});

export const properties = {
  always: { neverOverdrawn: (bank) => bank.balance >= 0 },
  eventually: { someoneIsPaid: ({ ann, bob }) => ann === "paid" || bob === "paid" },
};

export const show = ({ balance, ann, bob }) => `$${balance}\nann ${ann}\nbob ${bob}`;
