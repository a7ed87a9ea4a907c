import { compare } from "@statespace/core";
import type { CompareOptions, ComparisonRow, Problem } from "@statespace/core";

const REDRAW_MS = 100;

/** `compare`, with a line that shows how far it has come if stderr is a terminal. */
export function compareWithProgress<S>(
  problems: readonly Problem<S>[],
  options: CompareOptions<NoInfer<S>> = {},
): ComparisonRow[] {
  const { stderr, env } = process;
  if (!stderr.isTTY || env.TERM === "dumb") return compare(problems, options);
  const draw = (text: string): void => {
    stderr.write(`\r\x1b[K${text.slice(0, (stderr.columns || 80) - 1)}`);
  };
  let drawn = { at: 0, strategy: "" };
  try {
    return compare(problems, {
      ...options,
      onRun({ phase, strategy, done, total }) {
        const at = performance.now();
        if (strategy === drawn.strategy && at < drawn.at + REDRAW_MS) return;
        drawn = { at, strategy };
        draw(`${phase} ${done + 1}/${total}: ${strategy}`);
      },
    });
  } finally {
    draw("");
  }
}
