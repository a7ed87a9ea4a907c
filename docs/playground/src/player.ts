import { element, formatCount, onClick, setText } from "./page.js";
import type { Race } from "./race.js";

/** Expansions a second, for each position of the slider. */
const RATES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 20_000];
/** A late frame makes up for no more time than this, or the next would be later still. */
const MAX_FRAME_MS = 50;

/** The play, step, restart and speed controls, and the clock that they govern. */
export class Player {
  private readonly race: Race;
  private readonly speed = element<HTMLInputElement>("#speed");
  /** Stays true when a race ends, so that the next one starts by itself. */
  private isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  private isReady = false;
  private frame = 0;

  constructor(race: Race, restart: () => void) {
    this.race = race;
    const handle = (selector: string, action: () => void): void =>
      onClick(selector, () => {
        action();
        this.update();
      });
    handle("#play", () => {
      this.isPlaying = !this.isRunning;
      if (race.isOver) restart();
    });
    handle("#step", () => {
      this.isPlaying = false;
      if (race.isOver) restart();
      race.advance(1);
    });
    handle("#restart", restart);
    this.speed.addEventListener("input", () => this.update());
  }

  private get isRunning(): boolean {
    return this.isReady && this.isPlaying && !this.race.isOver;
  }

  /** Says whether there is a race to play. */
  setReady(isReady: boolean): void {
    this.isReady = isReady;
    this.update();
  }

  private update(): void {
    const rate = RATES[this.speed.valueAsNumber];
    const isOver = this.isReady && this.race.isOver;
    setText(element("#play"), this.isRunning ? "Pause" : isOver ? "Replay" : "Play");
    setText(element("#rate"), `${formatCount(rate)} a second`);
    this.speed.ariaValueText = `${rate} expansions a second`;
    for (const id of ["#play", "#step", "#restart"]) {
      element<HTMLButtonElement>(id).disabled = !this.isReady;
    }
    cancelAnimationFrame(this.frame);
    if (this.isRunning) this.run(rate / 1000, performance.now(), 0);
  }

  private run(perMs: number, before: number, owed: number): void {
    this.frame = requestAnimationFrame(() => {
      const now = performance.now();
      const due = owed + perMs * Math.min(now - before, MAX_FRAME_MS);
      if (due >= 1) this.race.advance(Math.floor(due));
      if (this.race.isOver) this.update();
      else this.run(perMs, now, due % 1);
    });
  }
}
