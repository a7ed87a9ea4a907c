import { element, formatCount, setText } from "./page.js";

/** Expansions a second, for each position of the slider. */
const RATES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 20_000];

/** The slider for the speed of the race. */
export class Speed {
  private readonly slider = element<HTMLInputElement>("#speed");

  constructor() {
    this.slider.addEventListener("input", () => this.show());
    this.show();
  }

  get rate(): number {
    return RATES[this.slider.valueAsNumber];
  }

  private show(): void {
    setText(element("#rate"), `${formatCount(this.rate)} a second`);
    this.slider.ariaValueText = `${this.rate} expansions a second`;
  }
}
