import { createSearch, type DefinedResult, type Search } from "@statespace/core";
import { element, formatCount, setText } from "./page.js";
import { Picture } from "./picture.js";
import { RACERS } from "./racers.js";
import type { Scene } from "./scene.js";
import { explainStop } from "./stop-reasons.js";

/** idaStar can need billions on a grid, which nobody would sit through. */
const MAX_EXPANSIONS = 100_000;
const EDITABLE = { tabindex: "0", "aria-describedby": "grid-help" };
const PLACES = ["1st", "2nd", "3rd"];

/** One strategy's search on a scene, shown on a card. */
export class Lane {
  readonly search: Search<unknown, DefinedResult<unknown>>;
  private readonly card: HTMLElement;
  private readonly scene: Scene;
  private readonly picture: Picture;
  private readonly leastCost: number;

  constructor(card: HTMLElement, name: string, scene: Scene, leastCost: number) {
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
    this.search = createSearch(RACERS[name].search, scene.space, scene.start, {
      ...RACERS[name].options,
      maxExpansions: MAX_EXPANSIONS,
      onExpand: (state, side) => this.picture.record(state, side),
    });
  }

  /** Whether it has come to its own end, and was not stopped. */
  get hasFinished(): boolean {
    const { result } = this.search;
    return result !== undefined && !("reason" in result);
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

    setText(element(".place", card), this.hasFinished ? (PLACES[rank] ?? `${rank + 1}th`) : "");
    element(".place", card).classList.toggle("first", this.hasFinished && rank === 0);
  }

  private outcome(): string {
    const { result } = this.search;
    if (result === undefined) return "";
    if (result.status === "unreachable") return "No path exists";
    if (result.status === "stopped") return explainStop(result.reason, result.stats);
    const [cost, least] = [result.cost, this.leastCost].map((each) => this.scene.formatCost(each));
    const best = `the ${this.scene.superlative}`;
    const verdict = cost === least ? `${cost}, ${best}` : `${cost}, but ${best} is ${least}`;
    if (result.reason === undefined) return verdict;
    return `${explainStop(result.reason, result.stats)}. So far: ${verdict}`;
  }
}
