import { element } from "./page.js";
import { RACERS } from "./racers.js";
import type { State } from "./state.js";

/** A checkbox for each strategy. */
export class StrategyPicker {
  private readonly state: State;
  private readonly boxes = Object.keys(RACERS).map((name) => {
    const box = Object.assign(document.createElement("input"), { type: "checkbox", value: name });
    element("#strategies").appendChild(document.createElement("label")).append(box, name);
    return box;
  });

  constructor(state: State) {
    this.state = state;
    element("#strategies").addEventListener("change", () =>
      state.set({ racers: this.boxes.filter((box) => box.checked).map((box) => box.value) }),
    );
  }

  show(): void {
    for (const box of this.boxes) box.checked = this.state.settings.racers.includes(box.value);
  }
}
