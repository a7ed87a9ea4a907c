export interface Axis {
  label: string;
  isLogarithmic: boolean;
  /**
   * The power of ten at which a logarithmic axis begins, or the least step of a linear one. The
   * default is 1, for counts.
   */
  unit?: number;
}

export interface Scale {
  label: string;
  ticks: { at: number; label: string }[];
  place(value: number): number;
}

const MAX_STEPS = 7;

/** Maps the values, and round ticks around them, onto the stretch between two coordinates. */
export function scaleOf(axis: Axis, values: readonly number[], from: number, to: number): Scale {
  const { label, isLogarithmic, unit = 1 } = axis;
  // A value below the axis, such as a search of no expansions, is drawn at its beginning.
  const warp = (value: number): number =>
    isLogarithmic ? Math.log10(Math.max(1, value / unit)) : value / unit;
  const most = values.reduce((a, b) => Math.max(a, warp(b)), 1);
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / MAX_STEPS)));
  const step = power * ([1, 2, 5].find((factor) => most <= MAX_STEPS * factor * power) ?? 10);
  const count = Math.ceil(most / step);
  const place = (value: number): number =>
    Math.round(10 * (from + ((to - from) * warp(value)) / (count * step))) / 10;
  const ticks = Array.from({ length: count + 1 }, (_, i) => {
    const value = unit * (isLogarithmic ? 10 ** (i * step) : i * step);
    const notation = value > 0 && value < 1e-4 ? "scientific" : "compact";
    return {
      at: place(value),
      label: value.toLocaleString("en-US", { notation, maximumSignificantDigits: 3 }),
    };
  });
  return { label: isLogarithmic ? `${label} (log scale)` : label, ticks, place };
}
