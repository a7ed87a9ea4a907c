import { element, setText } from "./page.js";

/** A late frame makes up for no more time than this, or the next would be later still. */
const MAX_FRAME_MS = 50;

/** Searches that can be shown a step at a time. */
export interface Playable {
  isOver(): boolean;
  /** Steps a second. */
  rate(): number;
  advance(steps: number): void;
  restart(): void;
}

/** The buttons Play, Step and Restart within `controls`, and the clock that they govern. */
export class Player {
  private readonly controls: HTMLElement;
  private readonly subject: Playable;
  /** Stays true at the end, so that the next search starts by itself. */
  private isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  private isReady = false;
  private frame = 0;

  constructor(controls: HTMLElement, subject: Playable) {
    this.controls = controls;
    this.subject = subject;
    const handle = (selector: string, action: () => void): void =>
      element(selector, controls).addEventListener("click", () => {
        action();
        this.update();
      });
    handle(".play", () => {
      this.isPlaying = !this.isRunning;
      if (subject.isOver()) subject.restart();
    });
    handle(".step", () => {
      if (subject.isOver()) return;
      this.isPlaying = false;
      subject.advance(1);
    });
    handle(".restart", () => subject.restart());
  }

  private get isRunning(): boolean {
    return this.isReady && this.isPlaying && !this.subject.isOver();
  }

  /** Says whether there is anything to play. */
  setReady(isReady: boolean): void {
    this.isReady = isReady;
    this.update();
  }

  pause(): void {
    this.isPlaying = false;
    this.update();
  }

  private update(): void {
    const { controls } = this;
    const isOver = this.isReady && this.subject.isOver();
    setText(element(".play", controls), this.isRunning ? "Pause" : isOver ? "Replay" : "Play");
    for (const name of [".play", ".step", ".restart"]) {
      element<HTMLButtonElement>(name, controls).disabled = !this.isReady;
    }
    // Unlike `disabled`, this leaves the focus with a visitor who steps to the end by keyboard.
    element(".step", controls).ariaDisabled = String(isOver);
    cancelAnimationFrame(this.frame);
    if (this.isRunning) this.run(performance.now(), 0);
  }

  private run(before: number, owed: number): void {
    this.frame = requestAnimationFrame(() => {
      const now = performance.now();
      const due = owed + (this.subject.rate() / 1000) * Math.min(now - before, MAX_FRAME_MS);
      if (due >= 1) this.subject.advance(Math.floor(due));
      if (this.subject.isOver()) this.update();
      else this.run(now, due % 1);
    });
  }
}
