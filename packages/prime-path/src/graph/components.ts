/** Union-find over the numbers below a count. */
export class Components {
  /** The parent of each member, or minus the size of its component if it is the root. */
  private readonly parents: Int32Array;

  constructor(count: number) {
    this.parents = new Int32Array(count).fill(-1);
  }

  join(a: number, b: number): void {
    const { parents } = this;
    const rootOfA = this.root(a);
    const rootOfB = this.root(b);
    if (rootOfA === rootOfB) return;
    const larger = parents[rootOfA] <= parents[rootOfB] ? rootOfA : rootOfB;
    const smaller = rootOfA + rootOfB - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
  }

  summary(): { components: number; largestComponent: number; isolated: number } {
    const summary = { components: 0, largestComponent: 0, isolated: 0 };
    for (let i = 0; i < this.parents.length; i++) {
      const size = -this.parents[i];
      if (size <= 0) continue;
      summary.components++;
      summary.largestComponent = Math.max(summary.largestComponent, size);
      if (size === 1) summary.isolated++;
    }
    return summary;
  }

  private root(member: number): number {
    const { parents } = this;
    let root = member;
    while (parents[root] >= 0) root = parents[root];
    if (root !== member) parents[member] = root;
    return root;
  }
}
