import type { StateSpace } from "@statespace/core";

/** Ladders that change one letter at a time. The index is built once; each target is then cheap. */
export function wordLadders(words: Iterable<string>): (target: string) => StateSpace<string> {
  // "cold" and "cord" are neighbors because both are filed under "co d".
  const byPattern = new Map<string, string[]>();
  for (const word of new Set(words)) {
    for (const pattern of patternsOf(word)) {
      byPattern.set(pattern, [...(byPattern.get(pattern) ?? []), word]);
    }
  }
  return (target) => ({
    neighbors: (word) =>
      patternsOf(word)
        .flatMap((pattern) => byPattern.get(pattern) ?? [])
        .filter((next) => next !== word),
    goal: (word) => word === target,
    key: (word) => word,
    heuristic: (word) => differingLetters(word, target),
    reverseHeuristic: differingLetters,
    goals: [target],
    undirected: true,
  });
}

function patternsOf(word: string): string[] {
  return [...word].map((_, i, letters) => letters.with(i, " ").join(""));
}

function differingLetters(a: string, b: string): number {
  const others = [...b];
  return [...a].filter((letter, i) => letter !== others[i]).length;
}
