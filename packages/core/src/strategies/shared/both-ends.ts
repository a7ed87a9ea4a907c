// What the two bidirectional strategies share: the checks that keep a wrong `goals`, `predecessors` or
// `undirected` from becoming a wrong answer.
import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import type { Members } from "../../space/check-shape.js";
import type { ResolvedSpace } from "../../space/resolved-space.js";
import type { SearchContext } from "../../engine/context.js";

/** What a space lacks to be searched backwards, as a phrase, if anything. */
export function missingForBackward<S>(space: Members<S>): string | undefined {
  const lacksGoals = space.goals === undefined;
  const lacksWayBack = space.predecessors === undefined && space.undirected !== true;
  if (!lacksWayBack) return lacksGoals ? "needs `goals`" : undefined;
  return `needs ${lacksGoals ? "`goals`, and " : ""}\`predecessors\` or \`undirected\``;
}

/** The states from which the backward side starts. */
export function checkedGoals<S>(space: ResolvedSpace<S>): readonly S[] {
  const missing = missingForBackward(space.members);
  if (missing !== undefined) {
    throw new SearchError(
      "unsupported-space",
      `A bidirectional search ${missing}. Add that to the space, or use bfs or aStar.`,
    );
  }
  const goals = space.members.goals ?? [];
  for (const goal of goals) {
    if (space.isGoal(goal)) continue;
    throw new SearchError(
      "inconsistent-space",
      `goals lists ${show(goal)}, but goal() is false for it. Remove it, or mend goal().`,
    );
  }
  return goals;
}

/** For a state that is known not to be among the listed goals. */
export function rejectUnlistedGoal<S>(space: ResolvedSpace<S>, state: S): void {
  if (!space.isGoal(state)) return;
  throw new SearchError(
    "inconsistent-space",
    `goal() is true for ${show(state)}, but goals does not list it. List every goal state.`,
  );
}

/** Extends `path` by `rest`, which the backward side found, making each move forwards to check it. */
export function replayForwards<S>(
  { space, moves }: SearchContext<S>,
  path: S[],
  rest: readonly S[],
): S[] {
  for (const wanted of rest) {
    const from = path[path.length - 1];
    rejectUnlistedGoal(space, from);
    const key = space.key(wanted);
    moves.fill(space.source, from, "forward");
    let move = 0;
    while (move < moves.count && space.uncheckedKey(moves.states[move]) !== key) move++;
    if (move < moves.count) {
      path.push(moves.states[move]);
      continue;
    }
    throw new SearchError(
      "inconsistent-space",
      `The backward search reached ${show(from)} from ${show(wanted)}, but there is no move from ` +
        `${show(from)} to ${show(wanted)}. Mend predecessors, or remove undirected.`,
    );
  }
  return path;
}
