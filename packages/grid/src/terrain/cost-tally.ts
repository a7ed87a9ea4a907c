const BLOCK = 1024;

/** The least of some costs, and how many cells have it. Walls are not counted. */
class Least {
  cost = Infinity;
  count = 0;

  add(cost: number, count: number): void {
    if (cost < this.cost) {
      this.cost = cost;
      this.count = count;
    } else if (cost === this.cost && cost < Infinity) this.count += count;
  }

  /** Tells whether the last of the cheapest cells has gone, so that all must be added afresh. */
  replace(before: number, after: number): boolean {
    this.add(after, 1);
    if (before === Infinity || before !== this.cost || --this.count > 0) return false;
    this.cost = Infinity;
    return true;
  }
}

/**
 * Knows the least cost on a map, and whether all open cells have it, as the cells change. It keeps the
 * least of each block of cells too, so that losing the cheapest cell does not mean reading them all.
 */
export class CostTally {
  private readonly costs: Float64Array;
  private readonly whole = new Least();
  private readonly blocks: Least[] = [];
  private openCount = 0;

  constructor(costs: Float64Array) {
    this.costs = costs;
    for (let first = 0; first < costs.length; first += BLOCK) {
      const block = new Least();
      this.openCount += this.count(block, first);
      this.blocks.push(block);
      this.whole.add(block.cost, block.count);
    }
  }

  /** It is 1 on a map of walls alone, so that an estimate is always a number. */
  get least(): number {
    return this.openCount === 0 ? 1 : this.whole.cost;
  }

  get isUniform(): boolean {
    return this.whole.count === this.openCount;
  }

  /** Call it once a cell has its new cost. */
  noteChange(index: number, before: number): void {
    const { whole, blocks } = this;
    const after = this.costs[index];
    const block = blocks[Math.floor(index / BLOCK)];
    this.openCount += +(after < Infinity) - +(before < Infinity);
    if (block.replace(before, after)) this.count(block, index - (index % BLOCK));
    if (whole.replace(before, after)) for (const { cost, count } of blocks) whole.add(cost, count);
  }

  /** Adds the cells of a block to its least, and gives how many are open. */
  private count(block: Least, first: number): number {
    const { costs } = this;
    const end = Math.min(first + BLOCK, costs.length);
    let [least, leastCount, openCount] = [Infinity, 0, 0];
    for (let i = first; i < end; i++) {
      const cost = costs[i];
      if (cost < least) [least, leastCount] = [cost, 0];
      leastCount += +(cost === least);
      openCount += +(cost < Infinity);
    }
    block.add(least, leastCount);
    return openCount;
  }
}
