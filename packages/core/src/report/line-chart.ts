import { oneLine } from "./cells.js";
import { escapeHtml } from "./escape-html.js";

export interface Point {
  x: number;
  y: number;
}

interface Axis {
  label: string;
  isLogarithmic: boolean;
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

interface Scale {
  ticks: number[];
  place(value: number): number;
}

const [WIDTH, HEIGHT] = [480, 300];
const [LEFT, RIGHT, TOP, BOTTOM] = [56, 464, 10, 256];
/** As many as html-style.ts defines. Further lines differ by their dashes. */
const HUES = 6;
const DASHES = ["none", "7 4", "2 3"];
/** Beyond this many points, marks would only blur a line. */
const MAX_MARKS = 40;

/** A figure of inline SVG, with a key. */
export function lineChart({ title, hint, x, y, isStepped, series }: LineChart): string {
  const all = series.flatMap(({ points }) => points);
  const across = scaleOf(
    x,
    all.map((point) => point.x),
    LEFT,
    RIGHT,
  );
  const up = scaleOf(
    y,
    all.map((point) => point.y),
    BOTTOM,
    TOP,
  );

  const lines = series.map(({ name, points }, index) => {
    const places = points.map((point) => [across.place(point.x), up.place(point.y)]);
    const steps = places.map(([left, top], i) => {
      if (isStepped) return `${i === 0 ? `M${left} ${BOTTOM}` : `H${left}`}V${top}`;
      return `${i === 0 ? "M" : "L"}${left} ${top}`;
    });
    const marks = (isStepped || places.length > MAX_MARKS ? [] : places).map(
      ([left, top]) => `<circle cx="${left}" cy="${top}" r="3"/>`,
    );
    const path = `<path d="${steps.join("")}${isStepped ? `H${RIGHT}` : ""}"/>`;
    return `<g ${styleOf(index)}><title>${textOf(name)}</title>${path}${marks.join("")}</g>`;
  });
  const key = series.map(
    ({ name }, index) =>
      `<span><svg aria-hidden="true"><path ${styleOf(index)} d="M0 5H28"/></svg>${textOf(name)}</span>`,
  );
  return `<figure class="card"><figcaption>${title} <small>${hint}</small></figcaption>
<svg class="plot" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}">
${grid(across, up)}
<text x="${(LEFT + RIGHT) / 2}" y="${HEIGHT - 6}" text-anchor="middle">${labelOf(x)}</text>
<text transform="translate(12 ${(TOP + BOTTOM) / 2}) rotate(-90)" text-anchor="middle">${labelOf(y)}</text>
${lines.join("\n")}
</svg><div class="key">${key.join("")}</div></figure>`;
}

function scaleOf({ isLogarithmic }: Axis, values: number[], from: number, to: number): Scale {
  // A search of no expansions is drawn as one of a single expansion.
  const warp = (value: number): number => (isLogarithmic ? Math.log10(Math.max(1, value)) : value);
  const most = values.reduce((a, b) => Math.max(a, warp(b)), 1);
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / 7)));
  const step = power * ([1, 2, 5].find((factor) => most <= 7 * factor * power) ?? 10);
  const count = Math.ceil(most / step);
  return {
    ticks: Array.from({ length: count + 1 }, (_, i) =>
      isLogarithmic ? 10 ** (i * step) : i * step,
    ),
    place: (value) => Math.round(10 * (from + ((to - from) * warp(value)) / (count * step))) / 10,
  };
}

function grid(across: Scale, up: Scale): string {
  const short = (tick: number): string =>
    tick.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 3 });
  const columns = across.ticks.map((tick) => {
    const x = across.place(tick);
    const label = `<text x="${x}" y="${BOTTOM + 17}" text-anchor="middle">${short(tick)}</text>`;
    return `<line x1="${x}" x2="${x}" y1="${TOP}" y2="${BOTTOM}"/>${label}`;
  });
  const rows = up.ticks.map((tick) => {
    const y = up.place(tick);
    const label = `<text x="${LEFT - 6}" y="${y + 4}" text-anchor="end">${short(tick)}</text>`;
    return `<line x1="${LEFT}" x2="${RIGHT}" y1="${y}" y2="${y}"/>${label}`;
  });
  return [...columns, ...rows].join("\n");
}

function labelOf({ label, isLogarithmic }: Axis): string {
  return isLogarithmic ? `${label} (log scale)` : label;
}

function styleOf(index: number): string {
  const dashes = DASHES[Math.floor(index / HUES) % DASHES.length];
  return `class="series hue${index % HUES}" stroke-dasharray="${dashes}"`;
}

function textOf(name: string): string {
  return escapeHtml(oneLine(name));
}
