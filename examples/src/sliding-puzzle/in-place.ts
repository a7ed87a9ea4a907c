import type { StateSpace } from "@statespace/core";
import { geometry, toBoard, type Board } from "./space.js";

/** A board that can be changed in place: the tile in each cell, and the cell of each tile. */
export interface Position {
  tiles: number[];
  places: number[];
}

export function toPosition(board: Board): Position {
  const tiles = [...board].map((digit) => parseInt(digit, 16));
  return { tiles, places: tiles.map((_, tile) => tiles.indexOf(tile)) };
}

export function fromPosition({ tiles }: Position): Board {
  return toBoard(tiles);
}

export function manhattan(side: number): (position: Position) => number {
  const { apart } = geometry(side);
  return ({ places }) => {
    let total = 0;
    for (let tile = 1; tile < places.length; tile++) total += apart[tile][places[tile]];
    return total;
  };
}

/** The sliding puzzle for `idaStar`. A move is how far the blank goes: ±1, or ±side. */
export function inPlacePuzzle(
  side: number,
  heuristic: (position: Position) => number,
): Readonly<StateSpace<Position> & Required<Pick<StateSpace<Position>, "inPlace" | "heuristic">>> {
  const shifts = geometry(side).beside.map((cells, blank) => cells.map((cell) => cell - blank));
  // By the blank's cell and the last move plus `side`, every move but the one back.
  const onward = shifts.map((all) =>
    Array.from({ length: 2 * side + 1 }, (_, last) => all.filter((shift) => shift !== side - last)),
  );
  const copy = ({ tiles, places }: Position): Position => ({
    tiles: tiles.slice(),
    places: places.slice(),
  });
  return {
    neighbors: (position) =>
      shifts[position.places[0]].map((shift) => slide(copy(position), shift)),
    goal: ({ tiles }) => tiles[0] === 0 && tiles.every((tile, cell) => tile === cell),
    key: fromPosition,
    heuristic,
    inPlace: {
      copy,
      moves: ({ places }, last = 0) => onward[places[0]][last + side],
      apply(position, shift): number {
        slide(position, shift);
        return 1;
      },
      undo: (position, shift) => slide(position, -shift),
    },
  };
}

function slide(position: Position, shift: number): Position {
  const { tiles, places } = position;
  const blank = places[0];
  const tile = tiles[blank + shift];
  tiles[(places[tile] = blank)] = tile;
  tiles[(places[0] = blank + shift)] = 0;
  return position;
}
