import { around, mergeNearby, squareAt } from "../geometry/areas.js";
import type { Area, Layout } from "../geometry/layout.js";

/** A query compares each group with each other. */
const MAX_GROUPS = 32;
/** Links are grouped afresh once one in so many has changed, so a change costs the same at any number. */
const LINKS_PER_CHANGE = 32;

/** Stands for some links in an estimate: each leads from one area to the other, for this or more. */
export interface LinkGroup {
  from: Area;
  to: Area;
  cost: number;
}

type Ends = Map<number, Map<number, number>>;

/** The one-way moves between any two cells, whether or not their ends are open. */
export class Links {
  /** By the index where they begin, their costs by the index where they end. */
  readonly leaving: Ends = new Map();
  /** The same, turned round. */
  readonly entering: Ends = new Map();
  private readonly layout: Layout;
  /** The groups as they were last given out, and the links that have been set since. */
  private knownGroups: readonly LinkGroup[] = [];
  private ungrouped: LinkGroup[] = [];
  /** Below 0, all links must be grouped afresh. */
  private changesLeft = 0;

  constructor(layout: Layout, original?: Links) {
    this.layout = layout;
    original?.forEach((from, to, cost) => this.set(from, to, cost));
  }

  get isEmpty(): boolean {
    return this.leaving.size === 0;
  }

  /** It is Infinity where there is no link. */
  cost(from: number, to: number): number {
    return this.leaving.get(from)?.get(to) ?? Infinity;
  }

  /** A cost of Infinity removes the link. */
  set(from: number, to: number, cost: number): void {
    note(this.leaving, from, to, cost);
    note(this.entering, to, from, cost);
    if (--this.changesLeft >= 0 && cost < Infinity)
      this.ungrouped.push(this.groupOf(from, to, cost));
  }

  forEach(visit: (from: number, to: number, cost: number) => void): void {
    for (const [from, costs] of this.leaving) for (const [to, cost] of costs) visit(from, to, cost);
  }

  /**
   * A group for each link, or if there are many, for those that lie near each other. They may still
   * allow for a link that has gone or become dearer, which only lowers an estimate.
   */
  groups(): readonly LinkGroup[] {
    if (this.changesLeft < 0) {
      this.knownGroups = [];
      this.ungrouped = [];
      this.forEach((from, to, cost) => this.ungrouped.push(this.groupOf(from, to, cost)));
      this.changesLeft = Math.floor(this.ungrouped.length / LINKS_PER_CHANGE);
    }
    if (this.ungrouped.length > 0) {
      this.knownGroups = this.merge([...this.knownGroups, ...this.ungrouped]);
      this.ungrouped = [];
    }
    return this.knownGroups;
  }

  private groupOf(from: number, to: number, cost: number): LinkGroup {
    return { from: this.layout.areaOf(from), to: this.layout.areaOf(to), cost };
  }

  private merge(groups: readonly LinkGroup[]): readonly LinkGroup[] {
    const { layout } = this;
    return mergeNearby(
      groups,
      MAX_GROUPS,
      ({ from, to }, shift) =>
        squareAt(layout, from, shift) * layout.length + squareAt(layout, to, shift),
      (a, b) => ({
        from: around(a.from, b.from),
        to: around(a.to, b.to),
        cost: Math.min(a.cost, b.cost),
      }),
    );
  }
}

function note(ends: Ends, here: number, there: number, cost: number): void {
  const costs = ends.get(here) ?? new Map<number, number>();
  if (cost === Infinity) costs.delete(there);
  else costs.set(there, cost);
  if (costs.size === 0) ends.delete(here);
  else ends.set(here, costs);
}
