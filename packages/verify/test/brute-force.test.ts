// Thousands of seeded small graphs, against answers that try every set of moves.
import { createSearch, defineSpace, searchAsync, startFrom } from "@statespace/core";
import { coveringPaths, verify } from "@statespace/verify";
import { expect, test } from "vitest";

const NAMES = ["a", "b", "c", "d"];

function graphOf(seed) {
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  for (let i = 0; i < 3; i++) random(2);
  const size = 1 + random(5);
  const some = (share) => Array.from({ length: size }, () => random(share) === 0);
  const arcs = Array.from({ length: size + random(size + 1) }, (_, i) => ({
    from: i < size && random(6) > 0 ? i : random(size),
    to: random(size),
    move: NAMES[random(4)],
  }));
  const grouping = () => {
    const groups = NAMES.map(() => [undefined, 0, "x", "y"][random(4)]);
    return random(3) === 0 ? undefined : (move) => groups[NAMES.indexOf(move)];
  };
  const [p, q, goals] = [some(2), some(3), some(2)];
  const leaving = (n) => arcs.filter(({ from }) => from === n);
  const moves = (n) => leaving(n).map(({ to, move }) => ({ to, move }));
  const starts = [...new Set([0, random(3) ? 0 : random(size)])];
  const fairness = { weakFairness: grouping(), strongFairness: grouping() };
  const space = defineSpace({ moves, goal: (n) => goals[n] });
  return { arcs, p, q, goals, leaving, moves, starts, start: startFrom(starts), fairness, space };
}
const graphs = (count) => Array.from({ length: count }, (_, i) => graphOf(i + 1));

/** By state, the fewest of these moves from the roots. */
function depths(roots, arcs) {
  const depth = new Map(roots.map((root) => [root, 0]));
  for (const [n, d] of depth) {
    for (const { from, to } of arcs) if (from === n && !depth.has(to)) depth.set(to, d + 1);
  }
  return depth;
}

/** Whether a run that takes just these moves for ever is fair. */
function isFair({ leaving, fairness }, loop) {
  return Object.entries(fairness).every(([option, groupOf]) =>
    NAMES.map((name) => groupOf?.(name)).every((group) => {
      const isOf = ({ move }) => groupOf(move) === group;
      const offers = ({ from }) => leaving(from).some(isOf);
      return (
        group === undefined ||
        loop.some(isOf) ||
        !(option === "weakFairness" ? loop.every(offers) : loop.some(offers))
      );
    }),
  );
}

function canStall(graph, roots) {
  const { arcs, q, leaving } = graph;
  const region = depths(
    roots.filter((n) => !q[n]),
    arcs.filter(({ to }) => !q[to]),
  );
  if ([...region.keys()].some((n) => leaving(n).length === 0)) return true;
  const inner = arcs.filter(({ from, to }) => region.has(from) && region.has(to));
  for (let bits = 1; bits < 2 ** inner.length; bits++) {
    const loop = inner.filter((_arc, i) => bits & (1 << i));
    const isConnected =
      loop.every(({ to }) => depths([to], loop).has(loop[0].from)) &&
      loop.every(({ from }) => depths([loop[0].from], loop).has(from));
    if (isConnected && isFair(graph, loop)) return true;
  }
  return false;
}

function arcsOf({ arcs, starts }, { path, moves }) {
  expect(starts).toContain(path[0]);
  expect(moves).toHaveLength(path.length - 1);
  const taken = moves.map((move, i) => ({ from: path[i], to: path[i + 1], move }));
  for (const arc of taken) expect(arcs).toContainEqual(arc);
  return taken;
}

test.each(["eventually", "leadsTo"])(
  "%s agrees with brute force, and its runs are real and fair",
  (kind) => {
    const seen = { holds: 0, ends: 0, loops: 0, savedByFairness: 0 };
    for (const graph of graphs(4000)) {
      const { arcs, p, q, starts, leaving, fairness } = graph;
      const [isP, isQ] = [(n) => p[n], (n) => q[n]];
      const options = {
        [kind]: { it: kind === "leadsTo" ? [isP, isQ] : isQ },
        allowDeadlock: true,
      };
      const result = verify(graph.space, graph.start, { ...options, ...fairness });
      const roots = kind === "leadsTo" ? [...depths(starts, arcs).keys()].filter(isP) : starts;
      expect(result.status, JSON.stringify(graph)).toBe(
        canStall(graph, roots) ? "violated" : "holds",
      );
      if (result.status === "holds") {
        seen.holds++;
        seen.savedByFairness += Number(
          verify(graph.space, graph.start, options).status === "violated",
        );
        continue;
      }
      const { path, loopStart } = result;
      const taken = arcsOf(graph, result);
      const since = path.findLastIndex(isQ) + 1;
      expect(kind === "leadsTo" ? path.slice(since).some(isP) : since === 0).toBe(true);
      if (loopStart === undefined) expect(leaving(path.at(-1))).toEqual([]);
      else {
        expect([path[loopStart], since <= loopStart, loopStart < taken.length]).toEqual([
          path.at(-1),
          true,
          true,
        ]);
        expect(isFair(graph, taken.slice(loopStart))).toBe(true);
      }
      seen[loopStart === undefined ? "ends" : "loops"]++;
    }
    expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(50);
  },
);

test("recoverable and sometimes agree with brute force", () => {
  for (const graph of graphs(2000)) {
    const { arcs, q, starts, space, start } = graph;
    const reached = [...depths(starts, arcs)];
    const lost = reached.filter(([n]) => ![...depths([n], arcs).keys()].some((m) => q[m]));
    const result = verify(space, start, { recoverable: { it: (n) => q[n] }, allowDeadlock: true });
    expect(result.moves?.length).toBe(lost[0]?.[1]);
    if (lost.length > 0)
      expect(lost).toContainEqual([result.path.at(-1), arcsOf(graph, result).length]);
    const { status, size } = verify(space, start, {
      sometimes: { it: (n) => q[n] },
      allowDeadlock: true,
    });
    expect([status === "holds", size]).toEqual([reached.some(([n]) => q[n]), reached.length]);
  }
});

test("of all violations of safety, the trace is a shortest", () => {
  for (const graph of graphs(2000)) {
    const { arcs, p, q, goals, leaving, starts } = graph;
    const isBad = (from, to, move) => move === "a" && p[from] && !p[to];
    const result = verify(graph.space, graph.start, {
      always: { it: (n) => !(p[n] && q[n]) },
      everyMove: { it: (...move) => !isBad(...move) },
    });
    const lengths = [...depths(starts, arcs)].flatMap(([n, depth]) => [
      (p[n] && q[n]) || (leaving(n).length === 0 && !goals[n]) ? depth : Infinity,
      leaving(n).some(({ to, move }) => isBad(n, to, move)) ? depth + 1 : Infinity,
    ]);
    expect(result.moves?.length ?? Infinity).toBe(Math.min(...lengths));
    if (result.status === "holds") continue;
    const [last, end] = [arcsOf(graph, result).at(-1), result.path.at(-1)];
    const shows = {
      always: () => p[end] && q[end],
      everyMove: () => isBad(last.from, last.to, last.move),
      deadlock: () => !goals[end] && leaving(end).length === 0,
    };
    expect(shows[result.kind]()).toBe(true);
  }
});

test("covering paths take every move that can be reached", () => {
  for (const graph of graphs(1500)) {
    const reached = depths(graph.starts, graph.arcs);
    const texts = (arcs) => new Set(arcs.map((arc) => JSON.stringify(arc)));
    const { status, paths } = coveringPaths(graph.space, graph.start);
    expect(status).toBe("complete");
    expect(texts(paths.flatMap((each) => arcsOf(graph, each)))).toEqual(
      texts(graph.arcs.filter(({ from }) => reached.has(from))),
    );
  }
});

test("stepped and awaited it gives the same, and under a limit never a false holds", async () => {
  const untimed = (result) => ({ ...result, stats: { ...result.stats, elapsedMs: 0 } });
  for (const [i, graph] of graphs(400).entries()) {
    const { p, q, goals, space, start } = graph;
    const properties = { leadsTo: { it: [(n) => p[n], (n) => q[n]] }, ...graph.fairness };
    const limit = [{}, { maxExpansions: i % 5 }, { maxStates: i % 5 }, { maxCost: i % 3 }][i % 4];
    const options = { ...properties, ...limit };
    const [whole, result] = [verify(space, start, properties), verify(space, start, options)];
    if (result.status === "stopped") expect(result.reason).toBe(Object.keys(limit)[0]);
    else expect(result.status).toBe(whole.status);
    if (result.status === "holds") expect(result.size).toBe(whole.size);

    const search = createSearch(verify, space, start, options);
    while (search.advance() === undefined);
    const later = defineSpace({ moves: async (n) => graph.moves(n), goal: (n) => goals[n] });
    expect(untimed(search.result)).toEqual(untimed(result));
    expect(untimed(await searchAsync(verify, later, start, options))).toEqual(untimed(result));
  }
});
