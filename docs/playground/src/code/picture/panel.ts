import { element, setText } from "../../page.js";
import { Player } from "../../player.js";
import type { Trace } from "../report.js";
import { Layout } from "./layout.js";
import { shapesOf } from "./shapes.js";
import { Viewport } from "./viewport.js";

/** A search plays at this many steps a second, or faster if it would take longer than that. */
const [RATE, MAX_SECONDS] = [3, 15];

/** The picture of the visitor's space, on which the chosen strategy's search is played. */
export class PicturePanel {
  private readonly picker = element<HTMLSelectElement>("#watched");
  private readonly slider = element<HTMLInputElement>("#progress");
  private readonly detail = element<HTMLInputElement>("#detail");
  private readonly layout = new Layout();
  private readonly viewport = new Viewport();
  private readonly player: Player;
  private traces: Trace[] = [];
  private nodes = new Map<number, SVGElement>();
  /** The visitor's last pick, which a new run keeps. */
  private preferred = "aStar";
  /** How many frames are shown. One more than there are shows the outcome. */
  private position = 0;

  constructor() {
    this.player = new Player(element("#picture"), {
      isOver: () => this.position === this.end,
      rate: () => Math.max(RATE, this.end / MAX_SECONDS),
      advance: (steps) => this.moveTo(Math.min(this.position + steps, this.end)),
      restart: () => this.moveTo(0),
    });
    this.picker.addEventListener("change", () => {
      this.preferred = this.trace.strategy;
      this.draw(0);
    });
    this.detail.addEventListener("change", () => this.draw(this.position));
    this.slider.addEventListener("input", () => {
      this.moveTo(this.slider.valueAsNumber);
      this.player.pause();
    });
  }

  private get trace(): Trace {
    return this.traces[this.picker.selectedIndex];
  }

  private get end(): number {
    return this.trace.frames.length + 1;
  }

  /** Begins with the finished search, so that the path shows at once. */
  show(traces: Trace[]): void {
    const names = traces.map(({ strategy }) => strategy);
    this.traces = traces;
    this.picker.replaceChildren(...names.map((name) => new Option(name)));
    this.picker.selectedIndex = traces[0].isViolation
      ? 0
      : Math.max(names.indexOf(this.preferred), 0);
    this.detail.checked = !this.trace.isCrowded;
    element("#picture").hidden = false;
    this.draw(this.end);
  }

  clear(): void {
    this.layout.cancel();
    this.player.setReady(false);
    this.viewport.show(undefined);
  }

  private draw(position: number): void {
    const { dot, simpleDot, caption } = this.trace;
    this.position = position;
    element("#detail-choice").hidden = dot === simpleDot;
    this.setReady(false);
    setText(element("#picture > p"), caption);
    setText(element("#moment"), "Laying out the picture…");
    const { offsetWidth: width, offsetHeight: height } = element("#drawing");
    this.layout.request({ dot: this.detail.checked ? dot : simpleDot, width, height }, (text) => {
      const svg = text === undefined ? undefined : shapesOf(text);
      this.viewport.show(svg);
      if (svg === undefined)
        return setText(element("#moment"), "The picture could not be laid out.");
      const nodes = [...svg.querySelectorAll<SVGElement>(".node")];
      this.nodes = new Map(nodes.map((node) => [Number(node.dataset.state), node]));
      this.slider.max = String(this.end);
      this.moveTo(0);
      this.moveTo(position);
      this.setReady(true);
    });
  }

  private setReady(isReady: boolean): void {
    element("#drawing").ariaBusy = String(!isReady);
    this.slider.disabled = !isReady;
    this.player.setReady(isReady);
  }

  private moveTo(position: number): void {
    const frames = this.trace.frames.slice(0, position);
    const latest = frames.at(-1);
    const isOver = position === this.end;
    const sides = new Map(
      frames.map(({ state, isBackward }) => [state, isBackward ? "backward" : "forward"]),
    );
    for (const [state, { classList }] of this.nodes) {
      for (const side of ["forward", "backward"]) classList.toggle(side, sides.get(state) === side);
      classList.toggle("frontier", latest?.frontier.includes(state) ?? false);
      classList.toggle("current", !isOver && state === latest?.state);
    }
    element("#drawing").classList.toggle("finished", isOver);
    this.position = this.slider.valueAsNumber = position;

    // The first state is a start.
    const current = isOver ? undefined : this.nodes.get(latest?.state ?? 0);
    if (current !== undefined) this.viewport.follow(current);
    this.slider.ariaValueText = isOver
      ? this.trace.outcome
      : (latest?.text ?? "Nothing is expanded yet.");
    setText(element("#moment"), this.slider.ariaValueText);
  }
}
