// The pictures of the grid guide are drawn from real answers. `npx vitest run -u` redraws them.
import { createGrid } from "@statespace/grid";
import { expect, test } from "vitest";
import { arrow, disc, label, line, picture, shade } from "./support/grid-picture.ts";

const costs = { ".": 1, ">": 1, "~": 5, "#": Infinity };
const at = (x, y) => ({ x, y });
const gridOf = (tiles, more) => createGrid({ tiles, costs, ...more });
const round = (cost) => +cost.toFixed(2);

function route(caption, tiles, [from, to], { grid = gridOf(tiles), marks = [], ...options } = {}) {
  const result = grid.findPath(from, to, options);
  const { path, cost } = result.closest ?? result;
  const shift = ((options.size ?? 1) - 1) / 2;
  const centred = ({ x, y }) => at(x + shift, y + shift);
  return {
    caption: `${caption}, total ${round(cost)}`,
    tiles,
    marks: [...marks, line(path.map(centred)), disc(centred(from), "A"), disc(centred(to), "B")],
  };
}

const LAKE = ["..........", "...~~~~...", "..~~~~~~..", "..~~~~~~..", "...~~~~...", "....##...."];
const CORNERS = ["....#.", "...#..", "..#...", ".#....", ".#....", "......"];
const GAPS = ["....#.....", "..........", "....#.....", "....#.....", "..........", ".........."];
const STAIRS = ["..........", "...#....#.", "#...#.....", "##...#....", "###.......", "####......"];
const DOOR = ["....#.....", "....>.....", "....#.....", "....#.....", "....#.....", ".........."];
const KEEP = ["..........", "......####", "......#...", "......#...", "......#...", "......#..."];
const YARD = ["..........", "...#......", "...#..~~..", "...#..~~..", "...####...", ".........."];

const PICTURES = {
  terrain() {
    const ends = [at(0, 3), at(9, 3)];
    const shallow = gridOf(LAKE, { costs: { ...costs, "~": 1.5 } });
    return [
      route("water costs 5", LAKE, ends),
      route("water costs 1.5", LAKE, ends, { grid: shallow }),
    ];
  },
  diagonals: () =>
    ["never", "bothOpen", "oneOpen", "always"].map((diagonal) =>
      route(diagonal, CORNERS, [at(1, 1), at(4, 3)], { grid: gridOf(CORNERS, { diagonal }) }),
    ),
  size: () =>
    [1, 2].map((size) => {
      const ends = [at(0, 1), at(8, 1)];
      return route(`size ${size}`, GAPS, ends, {
        size,
        marks: ends.map((end) => shade(end, size)),
      });
    }),
  turns: () =>
    [0, 2].map((turnCost) =>
      route(`turnCost ${turnCost}`, STAIRS, [at(0, 1), at(6, 4)], { turnCost }),
    ),
  "one-way"() {
    const grid = gridOf(DOOR, { oneWay: { ">": { enter: [at(1, 0)] } } });
    const options = { grid, marks: [label(at(4, 0), "→", "#fff")] };
    return [
      route("with the door", DOOR, [at(1, 1), at(8, 1)], options),
      route("against it", DOOR, [at(8, 1), at(1, 1)], options),
    ];
  },
  closest() {
    const avoid = [at(4, 1), at(5, 4)];
    const marks = avoid.map((cell) => disc(cell, "×", "#7a5aa6"));
    return [
      route("avoid", GAPS, [at(0, 1), at(8, 1)], { avoid, marks }),
      route("closest", KEEP, [at(0, 1), at(8, 5)], { closest: true }),
    ];
  },
  crowds() {
    const grid = gridOf(YARD, { diagonal: "bothOpen" });
    const field = grid.flowField([at(4, 3)]);
    const cells = YARD.flatMap((row, y) => [...row].map((_, x) => at(x, y)));
    const arrows = cells
      .filter((cell) => field.next(cell))
      .map((cell) => arrow(cell, field.next(cell)));
    const [own, ...others] = gridOf(YARD).range(at(5, 1), 5);
    const reach = others.flatMap((cell) => [shade(cell), label(cell, cell.cost)]);
    return [
      { caption: "flowField", tiles: YARD, marks: [...arrows, disc(at(4, 3), "B")] },
      { caption: "range of 5", tiles: YARD, marks: [...reach, disc(own, "A")] },
    ];
  },
  targets() {
    const [from, archer] = [at(0, 2), at(4, 2)];
    const targets = [archer, at(2, 5), at(9, 0)];
    const grid = gridOf(YARD);
    const panel = (caption, goals, options) => {
      const { path, cost } = grid.findPath(from, goals, options);
      const marks = [line(path), disc(from, "A"), ...goals.map((goal) => disc(goal, "B"))];
      return { caption: `${caption}, total ${cost}`, tiles: YARD, marks };
    };
    return [panel("the nearest of three", targets), panel("within 2", [archer], { within: 2 })];
  },
  floors() {
    const grid = gridOf([...YARD, "#".repeat(10), ...KEEP]);
    const [foot, head] = [at(5, 3), at(8, 10)];
    grid.link(foot, head, 3);
    const { path } = grid.findPath(at(0, 5), at(7, 12));
    const upstairs = ({ x, y }) => at(x, y - 7);
    const [below, above] = [path.filter(({ y }) => y < 7), path.filter(({ y }) => y >= 7)];
    const stairs = (cell) => disc(cell, "S", "#7a5aa6");
    return [
      {
        caption: "ground floor",
        tiles: YARD,
        marks: [line(below), disc(below[0], "A"), stairs(foot)],
      },
      {
        caption: "first floor",
        tiles: KEEP,
        marks: [
          line(above.map(upstairs)),
          stairs(upstairs(head)),
          disc(upstairs(path.at(-1)), "B"),
        ],
      },
    ];
  },
  smooth() {
    const grid = gridOf(KEEP);
    const { path } = grid.findPath(at(0, 5), at(9, 0));
    const ends = [disc(path[0], "A"), disc(path.at(-1), "B")];
    return [
      { caption: "findPath", tiles: KEEP, marks: [line(path), ...ends] },
      { caption: "smooth", tiles: KEEP, marks: [line(grid.smooth(path)), ...ends] },
    ];
  },
};

test.each(Object.keys(PICTURES))("the picture of %s shows what the grid answers", async (name) => {
  await expect(picture(PICTURES[name]())).toMatchFileSnapshot(`../guides/grid/${name}.svg`);
});
