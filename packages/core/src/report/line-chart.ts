import { scaleOf, type Axis, type Scale } from "./scale.js";
import { GRID, text, textOf, type Drawing } from "./svg.js";

export interface Point {
  x: number;
  y: number;
}

interface LineChart {
  title: string;
  hint: string;
  x: Axis;
  y: Axis;
  /** Whether a value holds until the next point, as a count does. */
  isStepped: boolean;
  series: readonly { name: string; points: readonly Point[] }[];
}

const [WIDTH, HEIGHT] = [480, 300];
const [LEFT, RIGHT, TOP, BOTTOM] = [56, 464, 10, 256];
/** Further lines differ by their dashes. */
const HUES = ["#3b82f6", "#e07b00", "#10a37f", "#d6409f", "#8b6cf0", "#7f8a99"];
const DASHES = ["none", "7 4", "2 3"];
/** Beyond this many points, marks would only blur a line. */
const MAX_MARKS = 40;

export function lineChart({ title, hint, x, y, isStepped, series }: LineChart): Drawing {
  const all = series.flatMap(({ points }) => points);
  const [xs, ys] = [all.map((point) => point.x), all.map((point) => point.y)];
  const across = scaleOf(x, xs, LEFT, RIGHT);
  const up = scaleOf(y, ys, BOTTOM, TOP);

  const lines = series.map(({ name, points }, index) => {
    const places = points.map((point) => [across.place(point.x), up.place(point.y)]);
    const steps = places.map(([left, top], i) => {
      if (isStepped) return `${i === 0 ? `M${left} ${BOTTOM}` : `H${left}`}V${top}`;
      return `${i === 0 ? "M" : "L"}${left} ${top}`;
    });
    const marks = (isStepped || places.length > MAX_MARKS ? [] : places).map(
      ([left, top]) =>
        `<circle cx="${left}" cy="${top}" r="3" fill="${hueOf(index)}" stroke="none"/>`,
    );
    const path = `<path d="${steps.join("")}${isStepped ? `H${RIGHT}` : ""}"/>`;
    return `<g ${styleOf(index)}><title>${textOf(name)}</title>${path}${marks.join("")}</g>`;
  });
  const key = series.map(({ name }, index) => ({
    name,
    sample: `<path ${styleOf(index)} d="M0 5H28"/>`,
  }));
  const body = [...axes(across, up), ...lines].join("\n");
  return { title, hint, width: WIDTH, height: HEIGHT, body, key };
}

function axes(across: Scale, up: Scale): string[] {
  return [
    ...across.ticks.map(
      ({ at, label }) =>
        `<line x1="${at}" x2="${at}" y1="${TOP}" y2="${BOTTOM}" ${GRID}/>` +
        text(label, at, BOTTOM + 17, "middle"),
    ),
    ...up.ticks.map(
      ({ at, label }) =>
        `<line x1="${LEFT}" x2="${RIGHT}" y1="${at}" y2="${at}" ${GRID}/>` +
        text(label, LEFT - 6, at + 4, "end"),
    ),
    text(across.label, (LEFT + RIGHT) / 2, HEIGHT - 6, "middle"),
    `<g transform="translate(12 ${(TOP + BOTTOM) / 2}) rotate(-90)">${text(up.label, 0, 0, "middle")}</g>`,
  ];
}

function hueOf(index: number): string {
  return HUES[index % HUES.length];
}

function styleOf(index: number): string {
  const dashes = DASHES[Math.floor(index / HUES.length) % DASHES.length];
  return `class="series" fill="none" stroke="${hueOf(index)}" stroke-width="2" stroke-linejoin="round" stroke-dasharray="${dashes}"`;
}
