// What the two bidirectional strategies share: the checks that keep a wrong `goals`, `predecessors` or
// `undirected` from becoming a wrong answer.
import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import { lostMove } from "../../space/misuse.js";
import type { Members } from "../../space/members.js";
import { replay, type Replayed } from "../../space/replay.js";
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

/** Replays a path whose `head` was found forwards, and whose `tail` was found backwards. */
export function joinHalves<S>(
  { space, moves }: SearchContext<S>,
  head: S[],
  tail: readonly S[],
  given = head.length,
): Replayed<S> {
  const refuse = (from: S, to: S, step: number): SearchError =>
    step < head.length
      ? lostMove(from, to)
      : new SearchError(
          "inconsistent-space",
          `The backward search reached ${show(from)} from ${show(to)}, but there is no move from ` +
            `${show(from)} to ${show(to)}. Mend predecessors, or remove undirected.`,
        );
  space.source.run?.feed?.expect([...head.slice(-1), ...tail].slice(0, -1));
  const joined = replay(space, head.concat(tail), { list: moves, given, refuse });
  for (const state of joined.path.slice(head.length - 1, -1)) rejectUnlistedGoal(space, state);
  return joined;
}
