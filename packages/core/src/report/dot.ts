import { CALLBACK, checkOptions, type OptionRule } from "../contract/option-rules.js";
import { SearchError } from "../contract/search-error.js";
import { labelOf, printable, show } from "../contract/show.js";
import { isCollection } from "../space/starts.js";
import type { CapturedGraph } from "../tools/capture-graph/result.js";

/** The options of {@link formatDot}. */
export interface DotOptions<S> {
  /** A state as text, which may have several lines. The default is a short form of its content. */
  show?: (state: S) => string;
  /** A path to draw in bold. Of parallel moves it takes the cheapest. */
  path?: readonly S[];
  /** States to shade, such as those that a search has expanded. Any outside the graph are left out. */
  expanded?: Iterable<S>;
}

const RULES: Record<keyof DotOptions<unknown>, OptionRule> = {
  show: CALLBACK,
  path: { accepts: Array.isArray, expected: "an array of states, such as result.path" },
  expanded: {
    accepts: isCollection,
    expected: "a collection of states",
  },
};
/** Graphviz refuses a string of more than 16,384 bytes. */
const MAX_LABEL = 2000;
const [INK, LINE, PATH, START, SHADE] = ["#1f2328", "#6e7781", "#cf3d00", "#0969da", "#dbe7f6"];
/** Graphviz has the widths of this font's letters. For a list of fonts it measures Times. */
const FONT = 'fontname="Helvetica"';

/** A line of the picture: a move, and maybe its reverse. */
interface Line {
  from: number;
  to: number;
  cost: number;
  move: unknown;
  isTwoWay: boolean;
  isOnPath: boolean;
}

/**
 * A captured graph in the DOT language of Graphviz. A start is blue and says so, a goal has a double
 * outline, and a state whose moves a limit has cut off is dashed. A move has its name and, unless
 * all cost 1, its cost. It shares a line with its reverse if they agree in both.
 *
 * In the picture, the node of a state has the id `s` and then its `indexOf`. A label is cut after
 * 2,000 characters.
 *
 * @throws {@link @statespace/core!SearchError} if an option is bad, or a complete graph lacks a part
 * of the path.
 *
 * @example
 * ```ts
 * import { captureGraph } from "@statespace/core";
 * import { formatDot } from "@statespace/core/report";
 *
 * const graph = captureGraph({ neighbors: (n) => [(n + 1) % 3], key: (n) => n }, 0);
 * console.log(formatDot(graph, { path: [0, 1] }).includes("s2 -> s0")); // true
 * ```
 */
export function formatDot<S>(
  graph: CapturedGraph<S>,
  options: DotOptions<NoInfer<S>> = {},
): string {
  if (typeof (graph as typeof graph | undefined)?.movesFrom !== "function") {
    throw new SearchError(
      "invalid-argument",
      `formatDot got ${show(graph)}. Pass what captureGraph(space, start) gives.`,
    );
  }
  checkOptions(options, RULES);
  const { show: showState = labelOf, path = [], expanded = [] } = options;
  const [starts, goals, cutOff, shaded, onPath] = [
    graph.starts,
    graph.goals,
    graph.cutOff,
    expanded,
    path,
  ].map((states) => new Set(Array.from(states, (state) => graph.indexOf(state))));

  const nodes = graph.states.map((state) => {
    const i = graph.indexOf(state);
    return statement(`s${i}`, [
      `id="s${i}"`,
      `label=${quote(labelOf(showState(state)))}`,
      starts.has(i) && 'xlabel="start"',
      goals.has(i) && "peripheries=2",
      cutOff.has(i) && 'style="rounded,filled,dashed" tooltip="Its moves were cut off"',
      shaded.has(i) && `fillcolor="${SHADE}"`,
      (starts.has(i) || onPath.has(i)) && `color="${starts.has(i) ? START : PATH}"`,
      onPath.has(i) && "penwidth=2.5",
    ]);
  });
  const lines = linesOf(graph, path);
  const showsCosts = lines.some(({ cost }) => cost !== 1);
  const edges = lines.map(({ from, to, cost, move, isTwoWay, isOnPath }) => {
    const name = move === undefined ? "" : labelOf(move);
    const label = !showsCosts ? name : name === "" ? String(cost) : `${name} (${cost})`;
    return statement(`s${from} -> s${to}`, [
      label !== "" && `label=${quote(label)}`,
      isTwoWay && "dir=both",
      isOnPath && `style=bold penwidth=2.5 color="${PATH}" fontcolor="${PATH}"`,
    ]);
  });
  return [
    "digraph {",
    '  graph [rankdir=LR bgcolor="white" pad=0.2 nodesep=0.2 ranksep=0.35]',
    `  node [shape=box style="rounded,filled" fillcolor="white" color="${LINE}" fontcolor="${INK}" ${FONT} fontsize=12 width=0.4 height=0.3]`,
    `  edge [color="${LINE}" fontcolor="${INK}" ${FONT} fontsize=10 arrowsize=0.6]`,
    ...nodes,
    ...edges,
    ...columnsOf(graph).map((layer) => `  { rank=same s${layer.join(" s")} }`),
    "}\n",
  ].join("\n");
}

/**
 * The places of the states by the fewest moves to them, so that a search spreads one way. Without
 * cycles, Graphviz does better by itself.
 */
function columnsOf<S>(graph: CapturedGraph<S>): number[][] {
  if (graph.status === "complete" && graph.findCycle() === undefined) return [];
  const seen = new Set<number>();
  const isNew = (state: S): boolean => seen.size < seen.add(graph.indexOf(state)).size;
  const layers: number[][] = [];
  for (let layer = graph.starts.filter(isNew); layer.length > 0;) {
    layers.push(layer.map((state) => graph.indexOf(state)));
    layer = layer.flatMap((state) => graph.movesFrom(state).map(({ to }) => to)).filter(isNew);
  }
  return layers;
}

function linesOf<S>(graph: CapturedGraph<S>, path: readonly S[]): Line[] {
  const lines: Line[] = [];
  /** By the two ends of a move, the lines that draw one. */
  const between = new Map<string, Line[]>();
  // The user may have sorted the states.
  const places = new Map(graph.states.map((state) => [graph.indexOf(state), state]));
  [...places]
    .sort(([a], [b]) => a - b)
    .forEach(([from, state]) => {
      for (const { to: next, cost, move } of graph.movesFrom(state)) {
        const to = graph.indexOf(next);
        const isReverse = (line: Line): boolean =>
          !line.isTwoWay && line.cost === cost && Object.is(line.move, move);
        let line = to < from ? between.get(`${to} ${from}`)?.find(isReverse) : undefined;
        if (line !== undefined) line.isTwoWay = true;
        else lines.push((line = { from, to, cost, move, isTwoWay: false, isOnPath: false }));
        if (between.get(`${from} ${to}`)?.push(line) === undefined)
          between.set(`${from} ${to}`, [line]);
      }
    });
  for (let i = 1; i < path.length; i++) {
    const choices = between.get(`${graph.indexOf(path[i - 1])} ${graph.indexOf(path[i])}`);
    if (choices !== undefined) choices.reduce((a, b) => (b.cost < a.cost ? b : a)).isOnPath = true;
    else if (graph.status === "complete") {
      throw new SearchError(
        "invalid-option",
        `The path goes from ${show(path[i - 1])} to ${show(path[i])}, which is no move of the ` +
          `graph. Capture the same space, from the same start.`,
      );
    }
  }
  return lines;
}

function statement(subject: string, attributes: (string | false)[]): string {
  const given = attributes.filter(Boolean);
  return given.length === 0 ? `  ${subject}` : `  ${subject} [${given.join(" ")}]`;
}

/** Graphviz reads both escapes and HTML's entities in a label. */
function quote(text: string): string {
  const escaped = shorten(printable(text)).replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;");
  // An empty line can crash Graphviz, so it gets a space.
  const lines = escaped.split(/\r\n?|\n/).map((line) => line || " ");
  return `"${lines.join("\\n")}"`;
}

/** Cuts between two characters as a reader sees them. */
function shorten(text: string): string {
  if (text.length <= MAX_LABEL) return text;
  return `${text.slice(0, new Intl.Segmenter().segment(text).containing(MAX_LABEL)?.index)}…`;
}
