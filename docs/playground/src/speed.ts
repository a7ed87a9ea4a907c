import { element, formatCount, setText } from "./page.js";
import type { State } from "./state.js";

/** Expansions a second, for each position of the slider. */
const RATES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 20_000];

/** The slider for the speed of the race. */
export class Speed {
  private readonly slider = element<HTMLInputElement>("#speed");
  private readonly state: State;

  constructor(state: State) {
    this.state = state;
    this.slider.addEventListener("input", () => state.set({ speed: this.slider.valueAsNumber }));
  }

  get rate(): number {
    return RATES[Math.min(this.state.settings.speed, RATES.length - 1)];
  }

  show(): void {
    this.slider.valueAsNumber = RATES.indexOf(this.rate);
    this.slider.ariaValueText = `${this.rate} expansions a second`;
    setText(element("#rate"), `${formatCount(this.rate)} a second`);
  }
}
