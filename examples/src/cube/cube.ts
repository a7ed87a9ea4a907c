// A 2×2×2 cube as its stickers. The axes x, y and z point right, up and to the front.
import { InputError } from "../input.js";

/**
 * The corner in each of the eight places, as the stickers that face along x, y and z. Bit 0 of a place
 * is set on the right, bit 1 at the top and bit 2 at the front. A sticker is the letter of its face.
 */
export type Cube<Sticker = string> = readonly (readonly Sticker[])[];

/** By axis, the face on the low side and the one on the high side. */
const FACES = ["LR", "DU", "BF"];

export const SOLVED: Cube = Array.from({ length: 8 }, (_, place) =>
  FACES.map((pair, axis) => pair[(place >> axis) & 1]),
);

/** Makes a turn such as `R`, `U'`, `F2`, or `x` for the whole cube. */
export function turned<Sticker>(cube: Cube<Sticker>, turn: string): Cube<Sticker> {
  const [letter, suffix] = turn;
  const isWhole = "xyz".includes(letter);
  const axis = isWhole ? "xyz".indexOf(letter) : FACES.findIndex((pair) => pair.includes(letter));
  const side = isWhole ? 1 : FACES[axis].indexOf(letter);
  const clockwise = suffix === "2" ? 2 : suffix === "'" ? 3 : 1;
  let result = cube;
  for (let left = side === 1 ? clockwise : 4 - clockwise; left > 0; left--) {
    result = quarterTurned(result, axis, (place) => isWhole || ((place >> axis) & 1) === side);
  }
  return result;
}

/** Turns some places clockwise, as seen from the high side of an axis. */
function quarterTurned<Sticker>(
  cube: Cube<Sticker>,
  axis: number,
  isTurned: (place: number) => boolean,
): Cube<Sticker> {
  const [a, b] = [(axis + 1) % 3, (axis + 2) % 3];
  return cube.map((corner, place) => {
    if (!isTurned(place)) return corner;
    const from =
      cube[(place & (1 << axis)) | (((~place >> b) & 1) << a) | (((place >> a) & 1) << b)];
    return from.with(a, from[b]).with(b, from[a]);
  });
}

/** The same cube with its colours renamed, so that the corner at the down, back, left is at home. */
export function anchored(cube: Cube): Cube {
  const names = new Map<string, string>();
  cube[0].forEach((sticker, axis) => {
    const opposite = FACES.find((pair) => pair.includes(sticker))?.replace(sticker, "") ?? "";
    names.set(sticker, FACES[axis][0]).set(opposite, FACES[axis][1]);
  });
  return cube.map((corner) => corner.map((sticker) => names.get(sticker) ?? sticker));
}

/** The turns of a scramble in the usual notation, with or without spaces or commas. */
export function readScramble(text: string): string[] {
  const words = text.replace(/[’‘′`´]/g, "'").match(/[^\s,](2'?|'2?)?/g) ?? [];
  return words.map((word) => {
    if (/^[UDLRFBxyz]/.test(word)) return word.includes("2") ? `${word[0]}2` : word;
    const advice = /^[udlrfb]/.test(word)
      ? "A small letter means a wide turn, so use capitals. "
      : "";
    throw new InputError(
      `${JSON.stringify(word)} is no turn. ${advice}Write U, D, L, R, F, B, x, y or z, each alone ` +
        `or before ' or 2, as in "R U' F2".`,
    );
  });
}
