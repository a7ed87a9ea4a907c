/** Knows the least cost on a map, and whether all open cells have it, as the cells change. */
export class CostTally {
  private leastCost = Infinity;
  private leastCount = 0;
  private openCount = 0;

  constructor(costs: Float64Array) {
    this.recount(costs);
  }

  /** It is 1 on a map of walls alone, so that an estimate is always a number. */
  get least(): number {
    return this.openCount === 0 ? 1 : this.leastCost;
  }

  get isUniform(): boolean {
    return this.leastCount === this.openCount;
  }

  replace(before: number, after: number): void {
    if (before < Infinity) this.openCount--;
    if (before < Infinity && before === this.leastCost) this.leastCount--;
    this.add(after);
  }

  /** Call it after changes. It reads the whole map only if the last of the cheapest cells went. */
  settle(costs: Float64Array): void {
    if (this.leastCount > 0) return;
    if (this.openCount > 0) this.recount(costs);
    else this.leastCost = Infinity;
  }

  private recount(costs: Float64Array): void {
    let [least, leastCount, openCount] = [Infinity, 0, 0];
    for (let i = 0; i < costs.length; i++) {
      const cost = costs[i];
      if (cost < least) [least, leastCount] = [cost, 0];
      leastCount += +(cost === least);
      openCount += +(cost < Infinity);
    }
    this.leastCost = least;
    this.leastCount = Math.min(leastCount, openCount);
    this.openCount = openCount;
  }

  private add(cost: number): void {
    if (cost === Infinity) return;
    this.openCount++;
    if (cost === this.leastCost) this.leastCount++;
    else if (cost < this.leastCost) {
      this.leastCost = cost;
      this.leastCount = 1;
    }
  }
}
