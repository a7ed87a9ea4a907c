// An XState machine as a space. A state is the data of a snapshot, and a move is an event that it takes.
import { defineSpace } from "@statespace/core";
import type { VerifyOptions } from "@statespace/verify";
import { initialTransition, transition, type SnapshotFrom } from "xstate";
import { checkoutMachine, EVENTS, type Event } from "./machine.js";

export type Order = Pick<SnapshotFrom<typeof checkoutMachine>, "value" | "context">;

const dataOf = ({ value, context }: Order): Order => ({ value, context });

export function emptyCart(isBuggy = false): Order {
  return dataOf(initialTransition(checkoutMachine, { isBuggy })[0]);
}

export const checkout = defineSpace<Order, Event>({
  moves(order) {
    const snapshot = checkoutMachine.resolveState(order);
    return EVENTS.filter((type) => snapshot.can({ type })).map((type) => ({
      to: dataOf(transition(checkoutMachine, snapshot, { type })[0]),
      move: type,
    }));
  },
  goal: (order) => checkoutMachine.resolveState(order).status === "done",
});

export const PROPERTIES: VerifyOptions<Order, Event> = {
  always: { chargedOnce: ({ context }) => context.charges <= 1 },
  sometimes: { delivered: ({ value }) => value === "delivered" },
  leadsTo: {
    paidShips: [({ context }) => context.charges > 0, ({ value }) => value === "delivered"],
  },
  // A parcel may be lost again and again, but not for ever.
  strongFairness: (event) => (event === "DELIVERED" ? event : undefined),
};
