// An entry's own space may change the heuristics and the key. Anything more makes it another problem.
import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import { checkShape } from "../../space/check-shape.js";
import { disagree } from "../../space/costs.js";
import { ResolvedSpace } from "../../space/resolved-space.js";
import { listStarts } from "../../space/starts.js";
import type { Key, StateSpace } from "../../space/state-space.js";
import { badEntry, type Entrant } from "./entrants.js";
import type { Problem } from "./problem.js";

/** A state with more moves than this is not compared, since they may never end. */
const MAX_MOVES = 10_000;
const SAMPLED_STATES = 64;

/** The space that an entrant searches in place of `original`. */
export function spaceFor<S>({ name, space }: Entrant<S>, original: StateSpace<S>): StateSpace<S> {
  if (space === undefined) return original;
  const own = space(original);
  try {
    checkShape(own, true);
  } catch (error) {
    if (!(error instanceof SearchError)) throw error;
    const lostMethods = !Object.hasOwn(original, "neighbors") && own?.neighbors === undefined;
    const fix = lostMethods
      ? "Spreading an instance of a class loses its methods: use deriveSpace(original, { heuristic })."
      : error.message;
    throw badEntry(name, `Its space function must return a whole space. ${fix}`);
  }
  return own;
}

/** How `changed` poses another problem, if that shows along `path` or near the start. */
export function findChange<S>(
  { space: original, start }: Problem<S>,
  changed: StateSpace<S>,
  path: readonly S[],
): string | undefined {
  if (changed === original) return undefined;
  const [before, after] = [new ResolvedSpace(original), new ResolvedSpace(changed)];
  for (const state of [...path, ...statesNear(listStarts(start), before)]) {
    const change = changeAt(before, after, state);
    if (change !== undefined) {
      return `its space ${change}, but may change only the heuristics and the key`;
    }
  }
  return undefined;
}

function statesNear<S>(starts: readonly S[], space: ResolvedSpace<S>): S[] {
  const near = new Map(starts.slice(0, SAMPLED_STATES).map((state) => [space.key(state), state]));
  // A Map's iterator goes on to what is added meanwhile, so this is a breadth-first walk.
  for (const state of near.values()) {
    if (space.isGoal(state)) continue;
    for (const [key, next] of movesByKey(space.source.listed(state, "forward"), space) ?? []) {
      if (near.size === SAMPLED_STATES) return [...near.values()];
      if (!near.has(key)) near.set(key, next);
    }
  }
  return [...near.values()];
}

function changeAt<S>(
  before: ResolvedSpace<S>,
  after: ResolvedSpace<S>,
  state: S,
): string | undefined {
  if (before.isGoal(state) !== after.isGoal(state)) {
    return `changes whether ${show(state)} is a goal`;
  }
  if (before.isGoal(state)) return undefined;
  const [old, now] = [before, after].map((space) =>
    movesByKey(space.source.listed(state, "forward"), before),
  );
  if (old === undefined || now === undefined) return undefined;
  for (const [key, next] of [...old, ...now]) {
    const isKept = old.has(key) && now.has(key);
    if (isKept && !disagree(before.cost(state, next), after.cost(state, next))) continue;
    const verb = isKept ? "reprices" : old.has(key) ? "drops" : "adds";
    return `${verb} the move from ${show(state)} to ${show(next)}`;
  }
  return undefined;
}

function movesByKey<S>(neighbors: Iterable<S>, space: ResolvedSpace<S>): Map<Key, S> | undefined {
  const moves = new Map<Key, S>();
  let count = 0;
  for (const next of neighbors) {
    if (++count > MAX_MOVES) return undefined;
    moves.set(space.key(next), next);
  }
  return moves;
}
