import type { Cell } from "@statespace/grid";
import type { MovingAiMap } from "@statespace/grid/moving-ai";

const MAX_COLUMNS = 100;

/** A large map is shrunk, to one cell of each block unless the path crosses it. */
export function draw({ rows, width }: MovingAiMap, path: readonly Cell[]): string {
  const across = Math.ceil(width / MAX_COLUMNS);
  const down = across === 1 ? 1 : 2 * across;
  const picture: string[][] = rows
    .filter((_, y) => y % down === 0)
    .map((row) =>
      [...row]
        .filter((_, x) => x % across === 0)
        .map((c) => (c === "W" ? "~" : ".GS".includes(c) ? " " : "#")),
    );
  const mark = ({ x, y }: Cell, symbol: string): void => {
    picture[Math.floor(y / down)][Math.floor(x / across)] = symbol;
  };
  path.forEach((cell) => mark(cell, "•"));
  if (path.length > 0) [path[0], path[path.length - 1]].forEach((cell, i) => mark(cell, "AB"[i]));
  return picture.map((row) => row.join("")).join("\n");
}
