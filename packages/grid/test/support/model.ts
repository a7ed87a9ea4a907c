// The rules of a grid, written as plainly as they can be, and searched by a naive Dijkstra.
import { createGrid } from "@statespace/grid";

export const DIAGONALS = ["never", "bothOpen", "oneOpen", "always"];
export const DIRECTIONS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

export const isSame = (a, b) => a.x === b.x && a.y === b.y;

/** A seeded source of choices. */
export function dice(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const below = (n) => Math.floor(next() * n);
  return { below, chance: (p) => next() < p, pick: (items) => items[below(items.length)] };
}

/** A grid, and its plain twin. Changes go to both. */
export class Model {
  constructor(rows, diagonal) {
    this.rows = rows;
    this.diagonal = diagonal;
    this.width = rows[0].length;
    this.height = rows.length;
    this.oneWays = new Map();
    this.links = [];
    const { width, height } = this;
    this.grid = createGrid({ width, height, cost: (x, y) => rows[y][x], diagonal });
  }

  static random(
    random,
    { diagonal, side, costs, walls = random.pick([0, 0.05, 0.15, 0.3, 0.45]) },
  ) {
    const width = 1 + random.below(side);
    const rows = Array.from({ length: 1 + random.below(side) }, () =>
      Array.from({ length: width }, () => (random.chance(walls) ? Infinity : random.pick(costs))),
    );
    return new Model(rows, diagonal);
  }

  anyCell(random) {
    return { x: random.below(this.width), y: random.below(this.height) };
  }

  cells() {
    return this.rows.flatMap((row, y) => row.map((_, x) => ({ x, y })));
  }

  set(cell, cost) {
    this.rows[cell.y][cell.x] = cost;
    this.grid.set(cell, cost);
  }

  setOneWay(cell, oneWay) {
    this.oneWays.set(`${cell.x},${cell.y}`, oneWay);
    this.grid.setOneWay(cell, oneWay);
  }

  /** Without a cost, it removes the link. */
  link(from, to, cost) {
    this.links = this.links.filter((link) => !(isSame(link.from, from) && isSame(link.to, to)));
    if (cost === undefined) return this.grid.unlink(from, to);
    this.links.push({ from, to, cost });
    this.grid.link(from, to, cost);
  }

  /** The distance on an empty map. */
  gap(a, b) {
    const [short, long] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)].sort((p, q) => p - q);
    return this.diagonal === "never" ? short + long : long - short + Math.SQRT2 * short;
  }

  /** The rules for one unit that starts at `from`. They hold until the next change. */
  rules(from, { size = 1, turnCost, facing, avoid = [] } = {}) {
    const under = ({ x, y }) =>
      Array.from({ length: size * size }, (_, i) => ({
        x: x + (i % size),
        y: y + Math.floor(i / size),
      }));
    const avoided = avoid.filter((cell) => !under(from).some((own) => isSame(own, cell)));
    const priceOf = (cell) =>
      avoided.some((other) => isSame(other, cell))
        ? Infinity
        : (this.rows[cell.y]?.[cell.x] ?? Infinity);
    const prices = [];
    const price = (place) =>
      ((prices[place.y + 1] ??= [])[place.x + 1] ??= Math.max(...under(place).map(priceOf)));
    const allows = (place, list, step) =>
      this.oneWays.size === 0 ||
      under(place).every(
        ({ x, y }) => this.oneWays.get(`${x},${y}`)?.[list]?.some((d) => isSame(d, step)) ?? true,
      );

    /** Infinity if there is no such move. */
    const cost = (a, b) => {
      const step = { x: b.x - a.x, y: b.y - a.y };
      if (Math.max(Math.abs(step.x), Math.abs(step.y)) !== 1 || price(a) === Infinity)
        return Infinity;
      if (step.x !== 0 && step.y !== 0) {
        const sides = [price({ x: a.x, y: b.y }), price({ x: b.x, y: a.y })];
        const needed = { never: 3, bothOpen: 2, oneOpen: 1, always: 0 }[this.diagonal];
        if (sides.filter(Number.isFinite).length < needed) return Infinity;
      }
      if (!allows(a, "leave", step) || !allows(b, "enter", step)) return Infinity;
      let turn = 0;
      if (turnCost !== undefined && a.facing && !isSame(a.facing, step)) {
        const radians = Math.atan2(step.y, step.x) - Math.atan2(a.facing.y, a.facing.x);
        const degrees = Math.round((Math.acos(Math.cos(radians)) * 180) / Math.PI);
        turn = typeof turnCost === "function" ? turnCost(degrees) : turnCost;
      }
      return price(b) * Math.hypot(step.x, step.y) + turn;
    };
    const moved = (a, step) => ({
      x: a.x + step.x,
      y: a.y + step.y,
      facing: turnCost === undefined ? undefined : step,
    });

    const movesFrom = (a) =>
      [
        ...DIRECTIONS.map((step) => moved(a, step)).map((b) => ({ ...b, paid: cost(a, b) })),
        ...this.links
          .filter((link) => isSame(link.from, a) && price(a) + price(link.to) < Infinity)
          .map((link) => ({ ...link.to, facing: undefined, paid: link.cost })),
      ]
        .filter(({ paid }) => paid < Infinity)
        .map((b) => ({ ...b, paid: a.paid + b.paid }));
    const starts = price(from) < Infinity ? [{ x: from.x, y: from.y, facing, paid: 0 }] : [];

    return {
      /** The least cost of each cell that can be reached. */
      reach() {
        const waiting = [...starts];
        const done = new Set();
        const best = new Map();
        while (waiting.length > 0) {
          const state = waiting.reduce((a, b) => (b.paid < a.paid ? b : a));
          waiting.splice(waiting.indexOf(state), 1);
          const { x, y, facing, paid } = state;
          if (done.has(`${x},${y},${facing?.x},${facing?.y}`)) continue;
          done.add(`${x},${y},${facing?.x},${facing?.y}`);
          if (!best.has(`${x},${y}`)) best.set(`${x},${y}`, { x, y, cost: paid });
          waiting.push(...movesFrom(state));
        }
        return [...best.values()];
      },
      /** The least cost of walking a path, which is Infinity if it breaks a rule. */
      walk(path) {
        let states = starts.filter((state) => isSame(state, path[0]));
        for (const cell of path.slice(1)) {
          states = states.flatMap(movesFrom).filter((state) => isSame(state, cell));
        }
        return Math.min(...states.map(({ paid }) => paid));
      },
    };
  }
}
