import { anytimeAStar, startFrom } from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allPaths, expectClose, expectRealPath, parse, problems, SEED } from "./support/graphs.ts";

describe("anytimeAStar", () => {
  test("gives ever cheaper paths, with bounds that hold, wherever it is stopped", () => {
    fc.assert(
      fc.property(
        problems,
        fc.nat(12),
        fc.constantFrom(1, 2, 20),
        (problem, maxExpansions, heuristicWeight) => {
          const [best] = allPaths(problem);
          fc.pre(best !== undefined);
          const solutions = [];
          const result = anytimeAStar(
            { ...problem.space, ...problem.admissible },
            startFrom(problem.starts),
            {
              maxExpansions,
              heuristicWeight,
              onSolution: (solution) => solutions.push(solution),
            },
          );
          expect(result.cost).toBe(solutions.at(-1)?.cost);
          if (result.status !== "found") return;
          for (const [i, each] of [...solutions, result].entries()) {
            expectRealPath(problem, each);
            expect(each.lowerBound).toBeLessThanOrEqual(best.cost * (1 + 1e-12));
            if (i > 0 && each !== result) expect(each.cost).toBeLessThan(solutions[i - 1].cost);
          }
          if (result.reason !== undefined) return;
          expectClose(result.cost, best.cost);
          expect(result.lowerBound).toBe(result.cost);
        },
      ),
      { ...SEED, numRuns: 2000 },
    );
  });

  test("gives its best as found at a limit", () => {
    const space = parse("S>G 5, S>A 1, A>B 1, B>G 1", { h: { S: 2, A: 2, B: 1 } });
    expect(anytimeAStar(space, "S", { maxExpansions: 1 })).toMatchObject({
      status: "found",
      cost: 5,
      lowerBound: 2,
      reason: "maxExpansions",
    });
    expect(anytimeAStar(space, "S")).toMatchObject({ cost: 3, lowerBound: 3 });
  });
});
