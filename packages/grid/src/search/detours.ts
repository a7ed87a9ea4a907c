// Most moves from a cell lead where the cell before it has as good a route by another way, and a search
// need not offer them. A rule may break a tie only in favour of one kind of last move, so that the
// routes that it counts on are not left out too. The rules have no branches: on rough terrain those
// would often be guessed wrongly.
import { bit } from "../geometry/ways.js";
import type { Layer } from "../terrain/layer.js";

/** The ways on that are needless after a step from `before` in a way. `exits` overrules the layer's. */
export function detoursAfter(layer: Layer, exits: Uint8Array, before: number, way: number): number {
  if (!layer.layout.hasDiagonals) return withoutDiagonals(layer, exits, before, way);
  if ((way & 1) === 0) return afterStraight(layer, exits, before, way);
  return afterDiagonal(layer, exits, before, way);
}

/** A turn is needless if the other order of the two moves is cheaper. In a tie, rows come first. */
function withoutDiagonals(layer: Layer, exits: Uint8Array, before: number, way: number): number {
  const { costs } = layer;
  const { offsets } = layer.layout;
  const cost = costs[before + offsets[way]];
  let ways = bit(way, 4);
  for (let side = 2; side <= 6; side += 4) {
    const turn = (way + side) & 7;
    const corner = before + offsets[turn];
    const isBetter = +(costs[corner] < cost) | (+(costs[corner] === cost) & +((turn & 3) === 0));
    ways |= exits[before] & (((exits[corner] >> way) & isBetter) << turn);
  }
  return ways;
}

/** In a tie, the diagonal comes first. */
function afterStraight(layer: Layer, exits: Uint8Array, before: number, way: number): number {
  const { costs } = layer;
  const { offsets } = layer.layout;
  const index = before + offsets[way];
  let ways = bit(way, 4);
  for (let side = -1; side <= 1; side += 2) {
    const slant = (way + side) & 7;
    const across = (way + 2 * side) & 7;
    const beside = before + offsets[slant];
    const skipsAcross = (exits[before] >> slant) & +(costs[beside] <= costs[index]);
    const skipsSlant =
      skipsAcross & (exits[beside] >> way) & +(costs[beside] <= costs[index + offsets[slant]]);
    const skipsSharp = (exits[before] >> across) & 1;
    ways |= (skipsSlant << slant) | (skipsAcross << across) | (skipsSharp << ((across + side) & 7));
  }
  return ways;
}

/** A sharp turn ends one straight move from the cell before, and a right angle two. */
function afterDiagonal(layer: Layer, exits: Uint8Array, before: number, way: number): number {
  const { costs } = layer;
  const { offsets } = layer.layout;
  const cost = costs[before + offsets[way]];
  let ways = bit(way, 4);
  for (let side = -1; side <= 1; side += 2) {
    const straight = (way + side) & 7;
    const beside = before + offsets[straight];
    const skipsSharp = (exits[before] >> straight) & 1;
    const skipsAcross = skipsSharp & (exits[beside] >> straight) & +(costs[beside] <= cost);
    ways |= (skipsAcross << ((way + 2 * side) & 7)) | (skipsSharp << ((way + 3 * side) & 7));
  }
  return ways;
}

/**
 * For a search that goes backwards: the ways into a cell that are needless, if its own route goes on
 * in a way to `next`. They come from cells that do better to step to `next` at once.
 */
export function detoursBefore(layer: Layer, exits: Uint8Array, next: number, way: number): number {
  const { costs, layout } = layer;
  const { offsets } = layout;
  let ways = bit(way, 4);
  if (!layout.hasDiagonals) return ways;
  const isStraight = (way & 1) === 0;
  const isSlantCheap = isStraight && costs[next] <= 2 * costs[next - offsets[way]];
  for (let side = -1; side <= 1; side += 2) {
    const slant = (way + side) & 7;
    const straight = isStraight ? (slant + side) & 7 : slant;
    const skipsSharp = (exits[next - offsets[straight]] >> straight) & 1;
    const skipsAcross = (exits[next - offsets[slant]] >> slant) & +isSlantCheap;
    ways |= (skipsSharp << ((way + 3 * side) & 7)) | (skipsAcross << ((way + 2 * side) & 7));
  }
  return ways;
}
