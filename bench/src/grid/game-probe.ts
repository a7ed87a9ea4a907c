// The measurements on a game's level, in a process of their own: node game-probe.js DIAGONAL
import { createGrid, type Cell, type Diagonal, type PathOptions } from "@statespace/grid";
import { median, ms, time, times } from "../measure.js";
import { isSame } from "../race/workload.js";
import { Level, SIDE } from "./level.js";
import { typedAStar } from "./typed-a-star.js";

const PATH_FRAMES = 5;
const QUICK_FRAMES = 101;
const TARGETS = 50;

/** The work of one frame, our way and the way that it is held against, and a check of both answers. */
interface Frame<A, B> {
  /** Untimed work before both. */
  prepare?: () => unknown;
  ours: () => A;
  other: () => B;
  agree: (ours: A, other: B) => boolean;
}

/** The doors change before each frame. The two ways take turns to go first. */
function row<A, B>(
  [work, beside]: [string, string],
  level: Level,
  frames: number,
  { prepare, ours, other, agree }: Frame<A, B>,
): string[] {
  const [ourTimes, otherTimes]: number[][] = [[], []];
  for (let frame = 0; frame < frames; frame++) {
    let answers = {} as { ours: A; other: B };
    const turns = [
      (): number => ourTimes.push(time(() => (answers = { ...answers, ours: ours() }))),
      (): number => otherTimes.push(time(() => (answers = { ...answers, other: other() }))),
    ];
    level.changeDoors();
    prepare?.();
    for (const turn of frame % 2 === 0 ? turns : turns.reverse()) turn();
    if (!agree(answers.ours, answers.other)) throw new Error(`Wrong answer for: ${work}.`);
  }
  const [a, b] = [median(ourTimes), median(otherTimes)];
  return [work, ms(a), beside, ms(b), times(b / a)];
}

type Answer = { path?: Cell[]; cost?: number; status?: string } | undefined;

const costIn = (answer: Answer): number => answer?.cost ?? Infinity;

function paths({ grid, units, goals }: Level, options?: PathOptions): Answer[] {
  return units.map((unit, i) => grid.findPath(unit, goals[i], options));
}

function areReal({ grid }: Level, answers: Answer[], options?: PathOptions): boolean {
  return answers.every(
    (each) => !each?.path || isSame(grid.costOf(each.path, options), costIn(each)),
  );
}

function areEqual(ours: Answer[], others: Answer[]): boolean {
  return ours.every((answer, i) => isSame(costIn(answer), costIn(others[i])));
}

function pathRows(diagonal: Diagonal): string[][] {
  const level = new Level(diagonal, true);
  const byHand = typedAStar(level.costs, SIDE, diagonal !== "never");
  return [
    row(["200 exact paths", "a hand-written A*"], level, PATH_FRAMES, {
      ours: () => paths(level),
      other: () => level.units.map((unit, i) => byHand(unit, level.goals[i])),
      agree: (ours, others) => areReal(level, ours) && areEqual(ours, others),
    }),
    row(["the same with heuristicWeight 2", "exact"], level, PATH_FRAMES, {
      ours: () => paths(level, { heuristicWeight: 2 }),
      other: () => paths(level),
      agree: (ours, exact) =>
        areReal(level, ours) && ours.every((answer, i) => costIn(answer) <= 2 * costIn(exact[i])),
    }),
  ];
}

function fieldRow(diagonal: Diagonal): string[] {
  const level = new Level(diagonal, true);
  const { grid, units, goals } = level;
  const live = grid.flowField([goals[0]], { live: true });
  const read = (field: typeof live): Answer[] =>
    units.map((at) => ({ cost: field.distanceAt(at) }));
  return row(["a live field, read by 200 units", "a new field"], level, QUICK_FRAMES, {
    ours: () => read(live),
    other: () => read(grid.flowField([goals[0]])),
    agree: areEqual,
  });
}

function nearestRow(diagonal: Diagonal): string[] {
  const level = new Level(diagonal, true);
  const { grid, units } = level;
  const targets = level.floorCells(TARGETS);
  const field = grid.flowField(targets, { live: true });
  const endOf = (cell: Cell, next = field.next(cell)): Cell => (next ? endOf(next) : cell);
  let nearest: Cell[] = [];
  return row(["200 times the nearest of 50 targets", "that target alone"], level, QUICK_FRAMES, {
    prepare: () =>
      (nearest = units.map((unit) =>
        field.distanceAt(unit) === undefined ? targets[0] : endOf(unit),
      )),
    ours: () => units.map((unit) => grid.findPath(unit, targets)),
    other: () => units.map((unit, i) => grid.findPath(unit, nearest[i])),
    agree: (ours, others) => areReal(level, ours) && areEqual(ours, others),
  });
}

function avoidRow(diagonal: Diagonal): string[] {
  const level = new Level(diagonal, false);
  const options = { avoid: level.units };
  const walled = new Float64Array(SIDE * SIDE);
  const byHand = typedAStar(walled, SIDE, diagonal !== "never");
  let checked = 0;
  // The hand-written A* is slow here, so each frame holds another of the paths to it.
  function isLeast(answers: Answer[], i: number): boolean {
    walled.set(level.costs);
    for (const { x, y } of level.units) walled[y * SIDE + x] = Infinity;
    return isSame(costIn(answers[i]), costIn(byHand(level.units[i], level.goals[i])));
  }
  return row(["200 paths on equal costs, avoiding 200 units", "avoiding none"], level, 41, {
    ours: () => paths(level, options),
    other: () => paths(level),
    agree: (ours) => areReal(level, ours, options) && isLeast(ours, checked++),
  });
}

function ringedExpansions(diagonal: Diagonal): number {
  const grid = createGrid({ width: 1024, height: 1024, cost: () => 1, diagonal });
  const avoid = [-1, 1].flatMap((step) => [
    { x: 700 + step, y: 700 },
    { x: 700, y: 700 + step },
  ]);
  const { status, stats } = grid.findPath({ x: 100, y: 200 }, { x: 700, y: 700 }, { avoid });
  if (status !== "unreachable") throw new Error(`A ringed target gave the status ${status}.`);
  return stats.expanded;
}

export interface GameFigures {
  rows: string[][];
  ringed: number;
}

const rule = process.argv[2] as Diagonal;
const figures: GameFigures = {
  rows: [...pathRows(rule), fieldRow(rule), nearestRow(rule), avoidRow(rule)],
  ringed: ringedExpansions(rule),
};
console.log(JSON.stringify(figures));
