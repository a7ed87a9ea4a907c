import { bidirectionalAStar } from "@statespace/core";
import { Lane } from "./lane.js";
import { element } from "./page.js";
import { RACERS } from "./racers.js";
import type { Scene } from "./scene.js";

/** Lanes that advance in lockstep, one expansion each. */
export class Race {
  private readonly track = element("#lanes");
  /** Cards outlive their lanes, so that a drag or the focus survives an edit. */
  private readonly cards = new Map<string, HTMLElement>();
  private lanes: Lane[] = [];

  constructor() {
    new ResizeObserver(() => this.show()).observe(this.track);
  }

  get isOver(): boolean {
    return this.lanes.every(({ search }) => search.result !== undefined);
  }

  start(scene: Scene, names: readonly string[]): void {
    const best = bidirectionalAStar(scene.space, scene.start);
    const cards = names.map((name) => this.cardFor(name));
    const { children } = this.track;
    if (children.length !== cards.length || cards.some((card, i) => card !== children[i])) {
      this.track.replaceChildren(...cards);
    }
    this.lanes = names.map(
      (name, i) => new Lane(cards[i], name, scene, best.status === "found" ? best.cost : Infinity),
    );
    this.show();
  }

  clear(): void {
    this.lanes = [];
    this.track.replaceChildren();
  }

  advance(expansions: number): void {
    const running = this.lanes.filter(({ search }) => search.result === undefined);
    for (const { search } of running) search.advance(expansions);
    this.show(running);
  }

  show(lanes: readonly Lane[] = this.lanes): void {
    const finished = this.lanes.filter((lane) => lane.hasFinished);
    const finishes = finished.map(({ search }) => search.stats.expanded);
    for (const lane of lanes) {
      lane.show(finishes.filter((expanded) => expanded < lane.search.stats.expanded).length);
    }
  }

  private cardFor(name: string): HTMLElement {
    const template = element(".lane", element<HTMLTemplateElement>("#lane").content);
    const card = this.cards.get(name) ?? document.importNode(template, true);
    element("h2", card).textContent = name;
    const width = RACERS[name].options?.width;
    element(".setting", card).textContent = width === undefined ? "" : `width ${width}`;
    this.cards.set(name, card);
    return card;
  }
}
