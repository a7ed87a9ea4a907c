import type { Event } from "./machine.js";

/** The checkout as a shop's own code might have it, written without the machine. Its test is driven by the machine's covering paths. */
export class Shop {
  readonly basket: string[] = [];
  readonly payments: number[] = [];
  discount = 0;
  private page: "cart" | "review" | "cancelled" = "cart";
  private isPaying = false;
  private parcel: "shipping" | "delivered" | undefined = undefined;

  get stage(): string {
    return (
      this.parcel ?? (this.payments.length > 0 ? "paid" : this.isPaying ? "paying" : this.page)
    );
  }

  handle(event: Event): void {
    const settle = (): void => void this.payments.push(10 * this.basket.length - this.discount);
    const handlers: Record<Event, () => unknown> = {
      ADD: () => this.basket.push("book"),
      REMOVE: () => this.basket.pop(),
      COUPON: () => (this.discount = 5 - this.discount),
      CHECKOUT: () => (this.page = "review"),
      BACK: () => (this.page = "cart"),
      CANCEL: () => (this.page = "cancelled"),
      PAY: () => (this.isPaying = true),
      DECLINED: () => (this.isPaying = false),
      APPROVED: settle,
      TIMEOUT: settle,
      SHIP: () => (this.parcel = "shipping"),
      LOST: () => (this.parcel = undefined),
      DELIVERED: () => (this.parcel = "delivered"),
    };
    handlers[event]();
  }
}
