import { compare } from "@statespace/core";
import type { CompareOptions, ComparisonRow, Problem } from "@statespace/core";

const REDRAW_MS = 100;

/** Runs some work with a line that it can write on. The line shows only in a terminal, and goes after. */
export function withStatus<T>(work: (show: (text: string) => void) => T): T {
  const { stderr, env } = process;
  if (!stderr.isTTY || env.TERM === "dumb") return work(() => undefined);
  const draw = (text: string): void => {
    stderr.write(`\r\x1b[K${text.slice(0, (stderr.columns || 80) - 1)}`);
  };
  // A change of more than numbers may be the last for a long time, so it is drawn at once.
  let drawn = { at: 0, words: "" };
  try {
    return work((text) => {
      const [at, words] = [performance.now(), text.replace(/\d/g, "")];
      if (words === drawn.words && at < drawn.at + REDRAW_MS) return;
      drawn = { at, words };
      draw(text);
    });
  } finally {
    draw("");
  }
}

/** `compare`, with a line that shows how far it has come. */
export function compareWithProgress<S>(
  problems: readonly Problem<S>[],
  options: CompareOptions<NoInfer<S>> = {},
): ComparisonRow[] {
  return withStatus((show) =>
    compare(problems, {
      ...options,
      onRun: ({ phase, strategy, done, total }) =>
        show(`${phase} ${done + 1}/${total}: ${strategy}`),
    }),
  );
}
