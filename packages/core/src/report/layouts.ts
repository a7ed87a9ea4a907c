// Graphviz takes minutes over some small graphs, so its layout is chosen by what makes each slow.

/** With more lines than this beyond those of a tree, layers are hard to read. */
const MAX_EXTRA_LINES = 80;
/** The layered layout puts a hidden node wherever a line crosses a layer, and has to order them all. */
const MAX_CROSSED_LAYERS = 300;
/** Springs join every two states. */
const MAX_SPRING_STATES = 400;
/** Outside layers, each label is placed with regard to all the others. */
const MAX_LABELLED_LINES = 1000;
const MAX_STATES = 2000;
/** Enough for a move from each of 200 states to every other. */
const MAX_LINES = 40_000;

const SPRINGS = "layout=neato overlap=false outputorder=edgesfirst";
const RINGS = "layout=twopi root=s0 overlap=scale outputorder=edgesfirst";

/**
 * The ways to lay out what {@link formatDot} gave, each as DOT text that names its own layout. The
 * first is the most readable one that should take Graphviz about a second, and each later one is
 * quicker. They are layers, springs and rings. Where lines are too many to label, their labels become
 * tooltips. The list is empty for a graph of over 2,000 states or 40,000 lines.
 *
 * @example
 * ```ts
 * import { captureGraph } from "@statespace/core";
 * import { formatDot, layoutsOf } from "@statespace/core/report";
 *
 * const counter = { neighbors: (n: number) => [(n + 1) % 80, 0], key: (n: number) => n };
 * const [best] = layoutsOf(formatDot(captureGraph(counter, 0)));
 * console.log(best.includes("layout=neato")); // true
 * ```
 */
export function layoutsOf(dot: string): string[] {
  const states = dot.match(/^ {2}s\d+ \[/gm)?.length ?? 0;
  const lines = Array.from(dot.matchAll(/^ {2}s(\d+) -> s(\d+)/gm), ([, a, b]) => [+a, +b]);
  if (states > MAX_STATES || lines.length > MAX_LINES) return [];
  const unlabelled = dot.replace(/^( {2}s\d+ -> s\d+ \[)label=/gm, "$1tooltip=");
  const free = lines.length > MAX_LABELLED_LINES ? unlabelled : dot;
  const suitsLayers =
    lines.length - states <= MAX_EXTRA_LINES &&
    crossedLayers(dot, states, lines) <= MAX_CROSSED_LAYERS;
  return [
    ...(suitsLayers ? [dot] : []),
    ...(states <= MAX_SPRING_STATES ? [withLayout(free, SPRINGS)] : []),
    withLayout(unlabelled, RINGS),
  ];
}

function withLayout(dot: string, attributes: string): string {
  return dot.replace("{\n", `{\n  graph [${attributes}]\n  edge [len=2]\n`);
}

function crossedLayers(dot: string, states: number, lines: number[][]): number {
  const layerOf = new Array<number>(states).fill(0);
  const columns = dot.match(/^ {2}\{ rank=same .*/gm);
  columns?.forEach((column, layer) => {
    for (const state of column.match(/\d+/g) ?? []) layerOf[Number(state)] = layer;
  });
  // A graph without columns has no cycle, and a state then lies behind all that lead to it.
  for (let hasMoved = columns === null, pass = 0; hasMoved && pass < states; pass++) {
    hasMoved = false;
    for (const [from, to] of lines) {
      if (layerOf[to] > layerOf[from]) continue;
      layerOf[to] = layerOf[from] + 1;
      hasMoved = true;
    }
  }
  const crossed = ([from, to]: number[]): number => Math.abs(layerOf[from] - layerOf[to]) - 1;
  return lines.reduce((sum, line) => sum + Math.max(0, crossed(line)), 0);
}
