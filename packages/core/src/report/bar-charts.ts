// The four charts of the totals. The page lays their bars out itself, so that they fit a phone.
import type { ComparisonRow } from "../tools/compare/row.js";
import { formatCost, formatCount, formatTime } from "./cells.js";
import { scaleOf, type Axis } from "./scale.js";
import { sectionsOf } from "./sections.js";
import { GRID, LINE_HEIGHT, text, widestOf, type Drawing } from "./svg.js";

const TONES = {
  plain: { meaning: "finished", colour: "#2563eb" },
  longer: { meaning: "not optimal", colour: "#b45309" },
  unfinished: { meaning: "stopped", colour: "#5a6478" },
  wrong: { meaning: "wrong", colour: "#c81e1e" },
};
type Tone = keyof typeof TONES;

export interface BarChart {
  name: string;
  title: string;
  /** Says which problems count, if not all do. */
  caption: string | undefined;
  axis: Axis;
  bars: { strategy: string; value: number; figure: string; tone: Tone }[];
}

const MEASURES = [
  ["time", "Median time", "medianMs", "milliseconds", formatTime],
  ["expanded", "States expanded", "expanded", "states", formatCount],
  ["stored", "States stored", "stored", "states", formatCount],
  ["cost", "Path cost", "cost", "cost", formatCost],
] as const;

/** Beyond this ratio of largest to smallest, a linear chart would hide the small bars. */
const MAX_LINEAR_RATIO = 200;
const PLOT_WIDTH = 340;

export function barCharts(all: readonly ComparisonRow[]): BarChart[] {
  // The last table is the one in which the most rows can be compared.
  const [{ rows, caption }] = sectionsOf(all).slice(-1);
  return MEASURES.flatMap(([name, title, measure, label, format]) => {
    const bars = rows.flatMap((row) => {
      const value = row[measure];
      if (value === undefined) return [];
      return { strategy: row.strategy, value, figure: format(value), tone: toneOf(row) };
    });
    if (bars.length === 0) return [];
    const positive = bars.map(({ value }) => value).filter((value) => value > 0);
    const isLogarithmic = Math.max(...positive) / Math.min(...positive) > MAX_LINEAR_RATIO;
    const least = positive.length === 0 ? 1 : Math.min(...positive);
    const power = 10 ** Math.floor(Math.log10(least / 2));
    const unit = label === "states" && !isLogarithmic ? 1 : power;
    return { name, title, caption, axis: { label, isLogarithmic, unit }, bars };
  });
}

export function toneOf({ status, optimal, warning }: ComparisonRow): Tone {
  if (status === "failed" || warning !== undefined) return "wrong";
  if (status === "stopped" || status === "skipped") return "unfinished";
  return optimal === false ? "longer" : "plain";
}

/** The tones that some bar has. */
export function legendOf(charts: BarChart[]): { tone: string; meaning: string; colour: string }[] {
  return Object.entries(TONES)
    .filter(([tone]) => charts.some(({ bars }) => bars.some((bar) => bar.tone === tone)))
    .map(([tone, look]) => ({ tone, ...look }));
}

export function drawBars(chart: BarChart): Drawing {
  const { title, caption, axis, bars } = chart;
  const left = widestOf(bars.map(({ strategy }) => strategy)) + 8;
  const right = left + PLOT_WIDTH;
  const width = right + widestOf(bars.map(({ figure }) => figure)) + 16;
  const bottom = 8 + bars.length * LINE_HEIGHT;
  const values = bars.map(({ value }) => value);
  const scale = scaleOf(axis, values, left, right);
  const grid = scale.ticks.map(
    ({ at, label }) =>
      `<line x1="${at}" x2="${at}" y1="4" y2="${bottom}" ${GRID}/>` +
      text(label, at, bottom + 15, "middle"),
  );
  const drawn = bars.map(({ strategy, value, figure, tone }, index) => {
    const top = 9 + index * LINE_HEIGHT;
    const length = value > 0 ? Math.max(1, scale.place(value) - left).toFixed(1) : 0;
    return (
      text(strategy, left - 8, top + 11, "end") +
      `<rect x="${left}" y="${top}" width="${length}" height="14" fill="${TONES[tone].colour}"/>` +
      text(figure, width - 8, top + 11, "end")
    );
  });
  const below = [scale.label, ...(caption === undefined ? [] : [caption])].map((line, index) =>
    text(line, (left + right) / 2, bottom + 34 + index * LINE_HEIGHT, "middle"),
  );
  return {
    title,
    hint: "lower is better",
    width,
    height: bottom + 20 + below.length * LINE_HEIGHT,
    body: [...grid, ...drawn, ...below].join("\n"),
    key: legendOf([chart]).map(({ meaning, colour }) => ({
      name: meaning,
      sample: `<rect x="14" width="14" height="10" fill="${colour}"/>`,
    })),
  };
}
