import { beam, startFrom } from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allPaths, expectRealPath, parse, problems, SEED } from "./support/graphs.ts";

describe("beam", () => {
  test("says unreachable only if it has dropped nothing", () => {
    const space = parse("S>A 1, S>B 2, B>G 1");
    expect(beam(space, "S", { width: 1 })).toMatchObject({
      status: "stopped",
      reason: "incomplete",
    });
    expect(beam(space, "S", { width: 2 }).path).toEqual([..."SBG"]);
    expect(beam(parse("S-A"), "S", { width: 1 }).status).toBe("unreachable");
  });

  test("never errs, and expands at most its width in each layer", () => {
    fc.assert(
      fc.property(problems, fc.integer({ min: 1, max: 2 }), (problem, width) => {
        const result = beam(
          { ...problem.space, ...problem.admissible },
          startFrom(problem.starts),
          { width },
        );
        if (result.status === "unreachable") expect(allPaths(problem)).toEqual([]);
        if (result.status === "stopped") expect(result.reason).toBe("incomplete");
        if (result.status !== "found") return;
        expectRealPath(problem, result);
        expect(result.stats.expanded).toBeLessThanOrEqual(width * (result.path.length - 1));
      }),
      { ...SEED, numRuns: 1000 },
    );
  });
});
