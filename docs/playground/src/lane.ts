import { createSearch, strategies, type Search, type StrategyName } from "@statespace/core";
import { element, formatCount, setText } from "./page.js";
import { Picture } from "./picture.js";
import type { Scene } from "./scene.js";

/** idaStar can need billions on a grid, which nobody would sit through. */
const MAX_EXPANSIONS = 100_000;
const EDITABLE = { tabindex: "0", "aria-describedby": "grid-help" };
const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];

/** One strategy's search on a scene, shown on a card. */
export class Lane {
  readonly search: Search<number>;
  private readonly card: HTMLElement;
  private readonly scene: Scene;
  private readonly picture: Picture;
  private readonly leastCost: number;

  constructor(card: HTMLElement, name: StrategyName, scene: Scene, leastCost: number) {
    const canvas = element<HTMLCanvasElement>("canvas", card);
    canvas.ariaLabel = `${name} on ${scene.description}`;
    canvas.role = scene.isEditable ? "application" : "img";
    for (const [attribute, value] of Object.entries(EDITABLE)) {
      if (scene.isEditable) canvas.setAttribute(attribute, value);
      else canvas.removeAttribute(attribute);
    }
    this.card = card;
    this.scene = scene;
    this.leastCost = leastCost;
    this.picture = new Picture(canvas, scene);
    this.search = createSearch(strategies[name], scene.space, scene.start, {
      maxExpansions: MAX_EXPANSIONS,
      onExpand: (state, side) => this.picture.record(state, side),
    });
  }

  /** `rank` counts the lanes that finished with fewer expansions. */
  show(rank: number): void {
    const { card, search } = this;
    const { result, stats } = search;
    const frontier = search.frontier();
    const path = result?.status === "found" ? result.path : [];
    this.picture.draw(frontier, path);
    setText(element(".expanded", card), formatCount(stats.expanded));
    setText(element(".waiting", card), formatCount(frontier.length));
    setText(element(".stored", card), formatCount(stats.stored));
    setText(element(".outcome", card), this.outcome());
    element(".route", card).replaceChildren(...(path.length > 0 ? this.scene.spellPath(path) : []));

    const hasPlace = result !== undefined && result.status !== "stopped";
    setText(element(".place", card), hasPlace ? PLACES[rank] : "");
    element(".place", card).classList.toggle("first", hasPlace && rank === 0);
  }

  private outcome(): string {
    const { result } = this.search;
    if (result === undefined) return "";
    if (result.status === "unreachable") return "No path exists";
    if (result.status === "stopped") return `Stopped at ${formatCount(MAX_EXPANSIONS)} expansions`;
    const [cost, least] = [result.cost, this.leastCost].map((each) => this.scene.formatCost(each));
    return cost === least ? `${cost}, the shortest` : `${cost}, but the shortest is ${least}`;
  }
}
