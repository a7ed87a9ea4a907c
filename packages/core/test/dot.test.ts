import { execFileSync, spawnSync } from "node:child_process";
import { captureGraph, defineSpace } from "@statespace/core";
import { formatDot } from "@statespace/core/report";
import { describe, expect, test } from "vitest";
import { endless, parse } from "./support/graphs.ts";

const hasGraphviz = spawnSync("dot", ["-V"]).status === 0;

/** What Graphviz makes of the text: the lines that it draws for each label, and the attributes. */
function drawn(dot) {
  const { objects, edges = [] } = JSON.parse(execFileSync("dot", ["-Tjson"], { input: dot }));
  const textOf = (item) =>
    (item._ldraw_ ?? [])
      .flatMap(({ op, text }) => (op === "T" && text !== "start" ? text : []))
      .join("\n");
  const nodes = objects.map((node) => ({ ...node, text: textOf(node) }));
  return {
    nodes: nodes.filter(({ rank }) => rank === undefined),
    edges: edges.map((edge) => ({
      ...edge,
      text: textOf(edge),
      ends: nodes[edge.tail].text + nodes[edge.head].text,
    })),
  };
}

describe.skipIf(!hasGraphviz)("by a real Graphviz", () => {
  test.each([
    'say "hi"',
    "<b>a</b> & &amp; &#65;",
    "two\nlines",
    "😀 👨‍👩‍👧",
    "back\\slash \\N \\G \\l \\",
    '"] s0 -> s0 [label="',
    "{a|b}",
  ])("%j stays text, as a state and as a move", (text) => {
    const space = defineSpace({
      moves: (state) => (state === "S" ? [{ to: text, move: text }] : []),
    });
    const { nodes, edges } = drawn(formatDot(captureGraph(space, "S")));
    expect([...nodes, ...edges].map((item) => item.text)).toEqual(["S", text, text]);
  });

  test("a control character is spelt out, and a vast label is cut", () => {
    const graph = captureGraph(parse("S>G"), "S");
    const show = (state) => (state === "S" ? "a\0\ud800" : "😀\n".repeat(20_000));
    const { nodes } = drawn(formatDot(graph, { show }));
    expect([nodes[0].text, nodes[1].text.at(-1)]).toEqual(["a\\u0000\\ud800", "…"]);
  });

  test("starts, goals, the path and the expansions are marked", () => {
    const graph = captureGraph(parse("S>A 5, S>A 2, A>G 1, S>B 1"), "S");
    const { nodes, edges } = drawn(formatDot(graph, { path: [..."SAG"], expanded: [..."SBX"] }));
    const where = (test) =>
      nodes
        .filter(test)
        .map(({ text }) => text)
        .join("");
    expect(where(({ xlabel }) => xlabel === "start")).toBe("S");
    expect(where(({ peripheries }) => peripheries === "2")).toBe("G");
    expect(where(({ fillcolor }) => fillcolor !== "white")).toBe("SB");
    const bold = edges.filter(({ style }) => style === "bold");
    expect(bold.map(({ ends, text }) => `${ends} ${text}`)).toEqual(["SA 2", "AG 1"]);
  });

  test("a move shares a line with its reverse only if they agree", () => {
    const { edges } = drawn(formatDot(captureGraph(parse("S-A 1, A>G 2, G>A 3, S>A 1"), "S")));
    expect(edges.map(({ ends, dir = "forward" }) => `${ends} ${dir}`).sort()).toEqual([
      "AG forward",
      "GA forward",
      "SA both",
      "SA forward",
    ]);
    const named = defineSpace({ moves: (n) => [{ to: 1 - n, move: n ? "down" : "up" }] });
    expect(drawn(formatDot(captureGraph(named, 0))).edges.map(({ text }) => text)).toEqual([
      "up",
      "down",
    ]);
  });

  test("states whose moves were cut off are dashed", () => {
    const graph = captureGraph(endless, 0, { maxStates: 3 });
    const { nodes } = drawn(formatDot(graph, { path: [0, 2, 4, 6] }));
    expect(nodes.map(({ style }) => style.includes("dashed"))).toEqual([false, false, true]);
  });
});

test("sorting the states leaves the picture as it is", () => {
  const graph = captureGraph(parse("S-A, A>G, S>B"), "S");
  const lines = () => formatDot(graph).split("\n").sort();
  const before = lines();
  graph.states.sort();
  expect(lines()).toEqual(before);
});

test("a slip is named", () => {
  const space = parse("S>A, A>G");
  expect(() => formatDot(space)).toThrow(/captureGraph/);
  expect(() => formatDot(captureGraph(space, "S"), { path: [..."SG"] })).toThrow(/no move/);
  expect(() => formatDot(captureGraph(space, "S"), { path: {} })).toThrow(/result.path/);
});
