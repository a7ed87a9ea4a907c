import { around, distanceBetween, mergeNearby, squareAt } from "../geometry/areas.js";
import type { Area, Layout } from "../geometry/layout.js";
import type { LinkGroup } from "../terrain/links.js";

/** More targets than this are merged, since an estimate may have to look at each. */
const MAX_AREAS = 64;

/** An area to head for, and the least that is still to pay from there. */
interface Aim {
  area: Area;
  rest: number;
  /** The estimate from the start by way of it. */
  fromStart: number;
}

/** What an estimate goes by. */
export interface Bearings {
  start: number;
  targets: readonly number[];
  /** A path may end this far from a target, as measured on an empty map. */
  reach: number;
  /** The least cost of a step of length 1. */
  least: number;
  links: readonly LinkGroup[];
}

/**
 * A lower bound on the cost from a cell to the nearest target: that on a map without walls, where all
 * cells are as cheap as the cheapest, and the links are still there. It is consistent.
 */
export class Estimate {
  private readonly layout: Layout;
  private readonly least: number;
  private readonly start: Area;
  /** The targets and the entrances of links, by `fromStart`. */
  private readonly aims: Aim[] = [];
  /** Most queries have one target and nothing else, and take a shorter way. */
  readonly isPlain: boolean;
  private readonly targetX: number;
  private readonly targetY: number;

  constructor(layout: Layout, { start, targets, reach, least, links }: Bearings) {
    this.layout = layout;
    this.least = least;
    this.start = layout.areaOf(start);
    this.targetX = layout.xOf(targets[0] ?? start);
    this.targetY = layout.yOf(targets[0] ?? start);
    this.isPlain = targets.length === 1 && reach === 0 && links.length === 0;
    if (this.isPlain) return;
    const areas = targets.map((index) => layout.areaOf(index));
    const squareOf = (area: Area, shift: number): number => squareAt(layout, area, shift);
    for (const area of mergeNearby(areas, MAX_AREAS, squareOf, around)) {
      this.add(area, 0 - reach * least);
    }
    if (links.length > 0) this.addLinks(links);
  }

  at(x: number, y: number): number {
    return this.isPlain ? this.atPlain(x, y) : this.atNearest(x, y);
  }

  /** Valid only if `isPlain`. It is small enough for V8 to inline into a hot loop. */
  atPlain(x: number, y: number): number {
    return this.layout.span(Math.abs(x - this.targetX), Math.abs(y - this.targetY)) * this.least;
  }

  atIndex(index: number): number {
    return this.at(this.layout.xOf(index), this.layout.yOf(index));
  }

  private atNearest(x: number, y: number): number {
    const { aims, layout, least, start } = this;
    const gone = layout.span(Math.abs(x - start.left), Math.abs(y - start.top)) * least;
    let best = Infinity;
    // An aim is no nearer than it is to the start less the way gone, so the far ones need no look.
    for (let i = 0; i < aims.length && aims[i].fromStart - gone < best; i++) {
      const { area, rest } = aims[i];
      const dx = Math.max(0, area.left - x, x - area.right);
      const dy = Math.max(0, area.top - y, y - area.bottom);
      const estimate = layout.span(dx, dy) * least + rest;
      if (estimate < best) best = estimate;
    }
    return best > 0 ? best : 0;
  }

  private add(area: Area, rest: number): void {
    const { aims } = this;
    const fromStart = this.between(this.start, area) + rest;
    let place = aims.length;
    for (; place > 0 && aims[place - 1].fromStart > fromStart; place--) {
      aims[place] = aims[place - 1];
    }
    aims[place] = { area, rest, fromStart };
  }

  /** Takes the links by what is left to pay from their entrances, which may be by further links. */
  private addLinks(links: readonly LinkGroup[]): void {
    const restBy = ({ to, cost }: LinkGroup, area: Area, rest: number): number =>
      cost + Math.max(0, this.between(to, area) + rest);
    const waiting = links.map((link) => ({
      link,
      rest: Math.min(...this.aims.map(({ area, rest }) => restBy(link, area, rest))),
    }));
    while (waiting.length > 0) {
      const next = waiting.reduce((a, b) => (b.rest < a.rest ? b : a));
      waiting.splice(waiting.indexOf(next), 1);
      this.add(next.link.from, next.rest);
      for (const each of waiting) {
        each.rest = Math.min(each.rest, restBy(each.link, next.link.from, next.rest));
      }
    }
  }

  private between(a: Area, b: Area): number {
    return distanceBetween(this.layout, a, b) * this.least;
  }
}
