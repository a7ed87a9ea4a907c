import { assign, setup } from "xstate";

export const EVENTS = [
  "ADD",
  "REMOVE",
  "COUPON",
  "CHECKOUT",
  "BACK",
  "PAY",
  "APPROVED",
  "DECLINED",
  "TIMEOUT",
  "CANCEL",
  "SHIP",
  "LOST",
  "DELIVERED",
] as const;
export type Event = (typeof EVENTS)[number];

export interface Context {
  items: number;
  hasCoupon: boolean;
  charges: number;
}

/** A payment that has timed out has charged the card. The planted bug is to let the customer pay again. */
export const checkoutMachine = setup({
  types: {} as {
    context: Context & { isBuggy: boolean };
    events: { type: Event };
    input: { isBuggy: boolean };
  },
  actions: { charge: assign({ charges: ({ context }) => context.charges + 1 }) },
}).createMachine({
  context: ({ input }) => ({ items: 0, hasCoupon: false, charges: 0, ...input }),
  initial: "cart",
  states: {
    cart: {
      on: {
        ADD: {
          guard: ({ context }) => context.items < 3,
          actions: assign({ items: ({ context }) => context.items + 1 }),
        },
        REMOVE: {
          guard: ({ context }) => context.items > 0,
          actions: assign({ items: ({ context }) => context.items - 1 }),
        },
        COUPON: { actions: assign({ hasCoupon: ({ context }) => !context.hasCoupon }) },
        CHECKOUT: { guard: ({ context }) => context.items > 0, target: "review" },
      },
    },
    review: { on: { BACK: "cart", PAY: "paying", CANCEL: "cancelled" } },
    paying: {
      on: {
        APPROVED: { target: "paid", actions: "charge" },
        DECLINED: "review",
        TIMEOUT: [
          { guard: ({ context }) => context.isBuggy, target: "review", actions: "charge" },
          { target: "paid", actions: "charge" },
        ],
      },
    },
    paid: { on: { SHIP: "shipping" } },
    shipping: { on: { LOST: "paid", DELIVERED: "delivered" } },
    delivered: { type: "final" },
    cancelled: { type: "final" },
  },
});
