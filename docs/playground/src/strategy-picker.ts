import { element } from "./page.js";
import { RACERS } from "./racers.js";
import { BadInput } from "./scene.js";

const NAMES = Object.keys(RACERS);
const DEFAULT = "bfs,bidirectionalBfs,aStar";

/** A checkbox for each strategy. */
export class StrategyPicker {
  private readonly boxes = NAMES.map((name) => {
    const box = Object.assign(document.createElement("input"), { type: "checkbox", value: name });
    element("#strategies").appendChild(document.createElement("label")).append(box, name);
    return box;
  });

  constructor(onChange: () => void) {
    element("#strategies").addEventListener("change", onChange);
  }

  get chosen(): string[] {
    return NAMES.filter((_, i) => this.boxes[i].checked);
  }

  read(address: URLSearchParams): void {
    const names: string[] = (address.get("race") ?? DEFAULT).match(/[^,]+/g) ?? [];
    const unknown = names.find((name) => !Object.hasOwn(RACERS, name));
    if (unknown !== undefined) throw new BadInput(`There is no strategy "${unknown}".`);
    for (const box of this.boxes) box.checked = names.includes(box.value);
  }

  write(address: URLSearchParams): void {
    address.set("race", this.chosen.join());
  }
}
