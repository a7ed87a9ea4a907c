// Random graphs with named parallel moves, and every walk through one, by brute force.
import { defineSpace } from "@statespace/core";
import fc from "fast-check";

export function graphs({ acyclic, leastCost = 0 }) {
  return fc.integer({ min: 1, max: 8 }).chain((size) => {
    const node = fc.nat(size - 1);
    return fc
      .record({
        arcs: fc.array(fc.tuple(node, node, fc.integer({ min: leastCost, max: 6 })), {
          maxLength: (acyclic ? 3 : 2) * size,
          size: "max",
        }),
        starts: fc.array(fc.nat(Math.min(2, size - 1)), { minLength: 1, maxLength: 2 }),
        goals: fc.option(fc.array(node, { maxLength: 2 }), { nil: undefined, freq: 3 }),
      })
      .map(({ arcs: raw, starts, goals }) => {
        const arcs = raw
          .filter(([a, b]) => !acyclic || a !== b)
          .map(([a, b, cost], move) =>
            acyclic && a > b ? { from: b, to: a, cost, move } : { from: a, to: b, cost, move },
          );
        const leaving = (n) => arcs.filter(({ from }) => from === n);
        return {
          size,
          arcs,
          starts,
          goals,
          leaving,
          space: defineSpace({ moves: leaving, goals }),
        };
      });
  });
}

/** Each walk of an acyclic graph from `state` up to its first goal, as its arcs, with its prefixes. */
export function walksFrom(graph, state) {
  if (graph.goals?.includes(state)) return [{ end: state, arcs: [] }];
  const longer = graph
    .leaving(state)
    .flatMap((arc) =>
      walksFrom(graph, arc.to).map(({ end, arcs }) => ({ end, arcs: [arc, ...arcs] })),
    );
  return [{ end: state, arcs: [] }, ...longer];
}

/** The states that `state` reaches in at least one move, by the arcs that `leaving` gives. */
export function reachedFrom(leaving, state) {
  const reached = new Set(leaving(state).map(({ to }) => to));
  for (const each of reached) for (const { to } of leaving(each)) reached.add(to);
  return reached;
}

export const someLimit = fc.oneof(
  fc.record({ maxExpansions: fc.nat(8) }),
  fc.record({ maxStates: fc.nat(8) }),
  fc.constant({ timeoutMs: 0 }),
  fc.constant({ signal: AbortSignal.abort() }),
);

export const reasonFor = (limit) =>
  ({ timeoutMs: "timeout", signal: "aborted" })[Object.keys(limit)[0]] ?? Object.keys(limit)[0];
