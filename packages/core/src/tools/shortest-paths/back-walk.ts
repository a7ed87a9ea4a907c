import type { Graph } from "../../graph/graph.js";

const FREE = 0;
const ON_ROUTE = 1;
const BLOCKED = 2;

/**
 * Walks back from a state along every loop-free route that gets to a target. As in Johnson's
 * algorithm, a state from which no target could be reached stays blocked until the route has let go
 * of what stood in its way. So a dead end is walked once, however many routes it holds.
 */
export class BackWalk {
  /** The route so far, from where it began. */
  readonly route: number[] = [];
  private readonly graph: Graph;
  private readonly isTarget: (id: number) => boolean;
  private readonly mayStep: (from: number, to: number) => boolean;
  /** For each state of the route, its next move back to try. */
  private readonly links: number[] = [];
  /** How many states of the route have led to a target. */
  private fruitful = 0;
  private readonly marks: Uint8Array;
  private readonly blocked = new Set<number>();
  /** By id, the blocked states that have a link to it. */
  private readonly waiting = new Map<number, Set<number>>();

  constructor(graph: Graph, isTarget: BackWalk["isTarget"], mayStep: BackWalk["mayStep"]) {
    this.graph = graph;
    this.isTarget = isTarget;
    this.mayStep = mayStep;
    this.marks = new Uint8Array(graph.size);
  }

  /** Whether the route ends at a target. */
  get hasArrived(): boolean {
    return this.fruitful === this.route.length;
  }

  /** The walk before must have ended. */
  begin(id: number): void {
    for (const each of this.blocked) this.marks[each] = FREE;
    if (this.blocked.size > 0) this.blocked.clear();
    if (this.waiting.size > 0) this.waiting.clear();
    this.enter(id);
  }

  /** Goes on to the next route, and gives false if there is none. */
  step(): boolean {
    const { graph, route, links } = this;
    while (route.length > 0) {
      const top = route.length - 1;
      if (links[top] === graph.ends.values[route[top]]) {
        this.leave();
        continue;
      }
      const source = graph.targets.values[links[top]++];
      if (this.marks[source] !== FREE || !this.mayStep(route[top], source)) continue;
      this.enter(source);
      return true;
    }
    return false;
  }

  private enter(id: number): void {
    this.marks[id] = ON_ROUTE;
    this.route.push(id);
    this.links.push(this.graph.firsts.values[id]);
    if (this.isTarget(id)) this.fruitful = this.route.length;
  }

  private leave(): void {
    const { graph, route, waiting } = this;
    const id = route.pop() as number;
    this.links.pop();
    if (this.fruitful > route.length) {
      this.fruitful = route.length;
      return this.free(id);
    }
    this.marks[id] = BLOCKED;
    this.blocked.add(id);
    graph.forEach(id, (source) => {
      waiting.set(source, (waiting.get(source) ?? new Set<number>()).add(id));
    });
  }

  private free(first: number): void {
    const { marks, waiting } = this;
    marks[first] = FREE;
    if (waiting.size === 0) return;
    for (const ids = [first]; ids.length > 0;) {
      const id = ids.pop() as number;
      for (const other of waiting.get(id) ?? []) {
        if (marks[other] !== BLOCKED) continue;
        marks[other] = FREE;
        ids.push(other);
      }
      waiting.delete(id);
    }
  }
}
