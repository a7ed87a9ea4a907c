import type { StopReason } from "../../contract/result.js";
import { SearchError } from "../../contract/search-error.js";
import { cycleIn } from "../../graph/cycles.js";
import { flood } from "../../graph/flood.js";
import type { Graph } from "../../graph/graph.js";
import { strongComponents, type StrongComponents } from "../../graph/strong-components.js";
import { Guard } from "../../store/guard.js";
import { Scratch } from "../../store/scratch.js";
import type { CapturedGraph } from "./result.js";

type Shape<S> = Pick<
  CapturedGraph<S>,
  "components" | "strongComponents" | "topologicalOrder" | "findCycle" | "deadEnds"
>;

/** The questions about the shape of a whole graph. */
export function shapeOf<S>(
  graph: Graph,
  stateOf: (node: number) => S,
  goals: readonly number[],
): Shape<S> {
  const nodes = (): Iterable<number> => new Array(graph.size).keys();
  const parts = (): StrongComponents => strongComponents(graph, nodes(), new Guard());
  const reversed = (): Graph => graph.reversed(new Scratch(new Guard()));
  return {
    components(): S[][] {
      const graphs = [graph, reversed()];
      const marks = new Uint8Array(graph.size);
      const groups: S[][] = [];
      for (const node of nodes()) {
        if (marks[node] === 0) groups.push(flood(graphs, [node], marks).map(stateOf));
      }
      return groups;
    },
    strongComponents(): S[][] {
      const { order, parts: partOf } = parts();
      const groups: S[][] = [];
      order.reverse().forEach((node, i) => {
        if (i === 0 || partOf[node] !== partOf[order[i - 1]]) groups.push([stateOf(node)]);
        else groups[groups.length - 1].push(stateOf(node));
      });
      return groups;
    },
    topologicalOrder(): S[] | undefined {
      const found = parts();
      return cycleIn(graph, found) ? undefined : Array.from(found.order.reverse(), stateOf);
    },
    findCycle: () => cycleIn(graph, parts())?.map(stateOf),
    deadEnds(): S[] {
      const marks = new Uint8Array(graph.size);
      flood([reversed()], goals, marks);
      return [...nodes()].filter((node) => marks[node] === 0).map(stateOf);
    },
  };
}

/** The same questions, for a graph that a limit has cut short. */
export function unknownShape<S>(reason: StopReason): Shape<S> {
  const refusal = (name: keyof Shape<S>) => (): never => {
    throw new SearchError(
      "invalid-argument",
      `${name} needs the whole graph, but the capture was stopped (${reason}). Raise that limit, ` +
        `or capture a smaller space.`,
    );
  };
  return {
    components: refusal("components"),
    strongComponents: refusal("strongComponents"),
    topologicalOrder: refusal("topologicalOrder"),
    findCycle: refusal("findCycle"),
    deadEnds: refusal("deadEnds"),
  };
}
