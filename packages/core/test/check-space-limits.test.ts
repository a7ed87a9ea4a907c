import { checkSpace, linkEdges } from "@statespace/core";
import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.restoreAllMocks());

test.each(["maxExpansions", "maxStates", "timeout", "aborted"])(
  "judges what it saw before %s, and calls the space no more",
  (reason) => {
    let calls = 0;
    const controller = new AbortController();
    vi.spyOn(performance, "now").mockImplementation(() => calls);
    const space = {
      neighbors: (n) => [n + 1],
      goal: (n) => n === 5,
      key: (n) => n,
      heuristic(n) {
        if (++calls === 50) controller.abort();
        return Math.max(0, 2 * (5 - n));
      },
    };
    const limits = {
      maxExpansions: { maxExpansions: 50 },
      maxStates: { maxStates: 50 },
      timeout: { timeoutMs: 50 },
      aborted: { signal: controller.signal },
    };
    const check = checkSpace(space, 0, limits[reason]);
    expect(check).toMatchObject({ reason, complete: false });
    expect(check.problems[0]).toMatchObject({ kind: "heuristic-overestimates", states: [0, 5] });
    expect(calls).toBeLessThan(70);
  },
);

test("a list that was cut short is no evidence, even if the space hides the stop", () => {
  const space = {
    neighbors: () => [],
    key: (n) => n,
    edges(n, visit) {
      try {
        for (;;) visit(++n, 1);
      } catch {
        // The space swallows whatever its visitor throws.
      }
    },
  };
  expect(checkSpace(linkEdges(space), 0, { maxStates: 10 })).toMatchObject({
    ok: true,
    reason: "maxStates",
  });
});
