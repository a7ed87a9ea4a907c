import type { SearchContext } from "../../engine/context.js";
import { NONE } from "../../store/parents.js";
import { ValueColumn } from "../../store/value-column.js";
import type { OptimalGraph } from "./optimal-moves.js";

const UNSEEN = 0;
/** The state's count depends on the states after it, because a zero-cost cycle leads back to them. */
const CYCLIC = 1;
const ACYCLIC = 2;

interface Frame {
  id: number;
  link: number;
  count: bigint;
  /** Whether every state after this one costs more, so that none can be met again before it. */
  isSealed: boolean;
  metCycle: boolean;
}

/**
 * Counts loop-free paths by walking back from each goal. A state's count is reused wherever it
 * cannot depend on the rest of the path, so only zero-cost cycles are walked more than once. Those
 * repeated steps count as expansions, which puts them under the limits.
 */
export class PathCounter<S> {
  count = 0n;
  readonly stored: number;
  private readonly context: SearchContext<S>;
  private readonly graph: OptimalGraph;
  private readonly goals: number[];
  private readonly stack: Frame[] = [];
  private readonly marks: Uint8Array;
  private readonly onPath: Uint8Array;
  private readonly counts = new ValueColumn<bigint | undefined>();

  constructor(context: SearchContext<S>, graph: OptimalGraph) {
    this.context = context;
    this.graph = graph;
    this.goals = [...graph.goals];
    this.stored = graph.firstLinks.length;
    this.marks = new Uint8Array(this.stored);
    this.onPath = new Uint8Array(this.stored);
  }

  start(): void {
    this.counts.set(this.stored, undefined);
  }

  advance(budget: number): boolean {
    const { graph, stack, marks, context } = this;
    const pauseAt = context.expanded + budget;
    for (;;) {
      const frame = stack.at(-1);
      if (frame === undefined) {
        const goal = this.goals.pop();
        if (goal === undefined) return true;
        this.enter(goal, true);
      } else if (frame.link === NONE) {
        this.leave(frame);
      } else {
        const id = graph.sources[frame.link];
        const isSealed = graph.isCheaper(id, frame.id);
        const known = isSealed || marks[id] === ACYCLIC ? this.counts.get(id) : undefined;
        if (this.onPath[id] === 1) frame.metCycle = true;
        else if (known !== undefined) frame.count += known;
        else {
          if (marks[id] !== UNSEEN) {
            if (context.expanded === pauseAt) return false;
            context.expanded++;
          }
          this.enter(id, isSealed);
        }
        frame.link = graph.nextLinks[frame.link];
      }
    }
  }

  private enter(id: number, isSealed: boolean): void {
    this.context.guard.tick();
    this.onPath[id] = 1;
    const count = this.graph.isStart(id) ? 1n : 0n;
    this.stack.push({ id, link: this.graph.firstLinks[id], count, isSealed, metCycle: false });
  }

  private leave({ id, count, isSealed, metCycle }: Frame): void {
    this.stack.pop();
    this.onPath[id] = 0;
    this.marks[id] = metCycle ? CYCLIC : ACYCLIC;
    if (isSealed || !metCycle) this.counts.set(id, count);
    const later = this.stack.at(-1);
    if (later === undefined) {
      this.count += count;
      return;
    }
    later.count += count;
    later.metCycle ||= metCycle && !isSealed;
  }
}

/** Every loop-free path of the graph, as ids from start to goal. */
export function* listPaths(graph: OptimalGraph): Generator<number[], void, undefined> {
  const onPath = new Uint8Array(graph.firstLinks.length);
  const ids: number[] = [];
  const links: number[] = [];
  const enter = (id: number): boolean => {
    onPath[id] = 1;
    ids.push(id);
    links.push(graph.firstLinks[id]);
    return graph.isStart(id);
  };
  for (const goal of graph.goals) {
    if (enter(goal)) yield [goal];
    while (ids.length > 0) {
      const top = ids.length - 1;
      const link = links[top];
      if (link === NONE) {
        onPath[ids[top]] = 0;
        ids.pop();
        links.pop();
        continue;
      }
      links[top] = graph.nextLinks[link];
      if (onPath[graph.sources[link]] === 0 && enter(graph.sources[link])) yield ids.toReversed();
    }
  }
}
