// What the fixtures content-v1.sspd and key-texts.json were made from, by release 7671bdf.

/** Values of every kind that has a text, at the edges of how the encoder writes them. */
export const VALUES = [
  [0, 207, 208, 16_384, 2 ** 31 - 1, 2 ** 31, -1, -(2 ** 31), -0, 0.1, 1e21, NaN, -Infinity],
  ["", "a,b", "\u0080é€😀\ud800", "x".repeat(130), 7n, -(2n ** 70n), true, false, null, undefined],
  "text",
  2 ** 60,
  null,
  [30, 31].map((length) => Array.from({ length }, (_, i) => i)),
  { b: 1, a: { z: [], "": {} }, 10: 2, 9: 3, é: 4 },
  [new Set([10, 9, -1, 0.5]), new Set(["b", "aa"]), new Set([[2], "a", 1, [2], NaN]), new Set()],
  new Map<unknown, unknown>([
    [10, { at: 1 }],
    [9, new Map([[[1], "a"]])],
  ]),
  [Uint8Array.of(0, 255), Float64Array.of(-0, NaN, Infinity, 0.5), BigInt64Array.of(-1n, 2n)],
  [new Int16Array(0), Float32Array.of(0.1), Buffer.of(1)],
];

export interface Walker {
  place: [number, string];
  lit: Set<number>;
}

/** A walker on a ring of three lamps, who may switch the one where they stand. */
export const LAMPS = {
  moves: ({ place: [at, name], lit }: Walker) => [
    ...[1, 2].map((step) => ({ to: { place: [(at + step) % 3, name], lit } as Walker })),
    {
      to: {
        lit: new Set(lit.has(at) ? [...lit].filter((lamp) => lamp !== at) : [...lit, at]),
        place: [at, name],
      } as Walker,
      cost: 2,
    },
  ],
  goals: [{ place: [0, "ring"], lit: new Set([2, 0, 1]) } as Walker],
  undirected: true,
};
