// How threads share a sweep, which is one pass over a list of blocks. The leader opens it, and every
// thread draws tickets for its blocks. Nobody waits for a thread that holds no ticket, so helpers may
// come late, or never.
export const NO_TICKET = -1;

/** The places of the shared integers. */
const TICKETS_LEFT = 0;
const TICKET_COUNT = 1;
const UNFINISHED = 2;
const SWEEPS = 3;
const FLAGS = { backward: 4, forwardOnly: 5, closed: 6, abandoned: 7 };
const CELLS = 8;
/** The places of the 64-bit integers that follow them. */
const TOTALS = { keyRange: 0, start: 1, startMoves: 2, found: 3, expanded: 4, generated: 5 };

/** How many 32-bit integers a schedule takes. */
export const SCHEDULE_LENGTH = 20;

export class Schedule {
  private readonly cells: Int32Array;
  private readonly totals: BigInt64Array;

  constructor(memory: ArrayBufferLike) {
    this.cells = new Int32Array(memory, 0, CELLS);
    this.totals = new BigInt64Array(memory, 4 * CELLS, (SCHEDULE_LENGTH - CELLS) / 2);
  }

  get isSweepDone(): boolean {
    return Atomics.load(this.cells, UNFINISHED) === 0;
  }

  /** The last sweep must be done. */
  open(tickets: number, isBackward: boolean): void {
    const { cells } = this;
    cells[FLAGS.backward] = Number(isBackward);
    cells[TICKET_COUNT] = cells[UNFINISHED] = tickets;
    Atomics.store(cells, TICKETS_LEFT, tickets);
    this.wakeHelpers();
  }

  /** A number from 0 up, or NO_TICKET. The sweep cannot end until each has been handed back. */
  draw(): number {
    const { cells } = this;
    if (Atomics.load(cells, TICKETS_LEFT) <= 0) return NO_TICKET;
    const left = Atomics.sub(cells, TICKETS_LEFT, 1);
    return left > 0 ? cells[TICKET_COUNT] - left : NO_TICKET;
  }

  /** Blocks the thread until it has a ticket. It gives NO_TICKET once the census has ended. */
  waitForTicket(): number {
    for (;;) {
      const sweeps = Atomics.load(this.cells, SWEEPS);
      if (this.is("closed")) return NO_TICKET;
      const ticket = this.draw();
      if (ticket !== NO_TICKET) return ticket;
      Atomics.wait(this.cells, SWEEPS, sweeps);
    }
  }

  handBack(): void {
    Atomics.sub(this.cells, UNFINISHED, 1);
  }

  close(): void {
    this.set("closed");
    this.wakeHelpers();
  }

  is(flag: keyof typeof FLAGS): boolean {
    return Atomics.load(this.cells, FLAGS[flag]) === 1;
  }

  set(flag: keyof typeof FLAGS): void {
    Atomics.store(this.cells, FLAGS[flag], 1);
  }

  add(total: keyof typeof TOTALS, amount: number): void {
    Atomics.add(this.totals, TOTALS[total], BigInt(amount));
  }

  read(total: keyof typeof TOTALS): number {
    return Number(Atomics.load(this.totals, TOTALS[total]));
  }

  /** Reads a total, and sets it to 0. */
  collect(total: keyof typeof TOTALS): number {
    return Number(Atomics.exchange(this.totals, TOTALS[total], 0n));
  }

  private wakeHelpers(): void {
    Atomics.add(this.cells, SWEEPS, 1);
    Atomics.notify(this.cells, SWEEPS);
  }
}
