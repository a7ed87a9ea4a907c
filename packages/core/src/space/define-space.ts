import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { isOneTypoApart } from "../contract/spelling.js";
import type { AsyncExplorableSpace, AsyncSpace, Later, RequestOptions } from "./async-space.js";
import type { Feed } from "./feed.js";
import { boundCopy, isDerived, link, MOVE_MEMBERS, shareGoals } from "./link.js";
import { badSpace, costLookalike, membersOf, readSpace, reject } from "./members.js";
import { isLater, unawaited } from "./misuse.js";
import type { Visit, Walk } from "./move-source.js";
import { membersFrom, scanning } from "./named-moves.js";
import { isCollection } from "./starts.js";
import type { ExplorableSpace, InPlaceMoves, Key, StateSpace } from "./state-space.js";
import { structuralKey } from "./structural-key.js";

const PASSED_ON = [
  "moves",
  "goal",
  "key",
  "keyRange",
  "stateOf",
  "heuristic",
  "reverseHeuristic",
  "undirected",
  "predecessors",
  "inPlace",
] as const;
/** The optional members of a move, each with other words for it. */
const LOOKALIKES = [
  ["cost", /^(costs?|weight|dist(ance)?|length|price|time|duration|gain|reward|profit)$/i],
  ["move", /^(moves?|name|action|label)$/i],
] as const;
/** The other names that moves have had, which are data of the user's. */
const harmlessNames = /* @__PURE__ */ new Set<string>();
const MAX_HARMLESS_NAMES = 256;

/**
 * The same as `unknown`. Spelling it out makes TypeScript keep the tuples and literals that `moves`
 * gives, which it would widen to arrays and strings before it knows the type of a state.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type, @typescript-eslint/no-redundant-type-constituents
type AnyValue = {} | null | undefined | "" | 0 | [] | AnyValue[] | { [name: string]: AnyValue };

/**
 * A move, as `moves` gives it to {@link defineSpace}.
 *
 * @category Spaces
 */
export interface Move<S, M = unknown> {
  /** The state that it leads to. */
  to: S;
  /** Its name, or anything else that describes it, for a result's `moves`. */
  move?: M;
  /** At least 0, and 1 if it is left out. A move that costs `Infinity` is no move. */
  cost?: number;
}

/**
 * A space as you pass it to {@link defineSpace}. All but `moves` is as in {@link StateSpace}.
 *
 * @category Spaces
 */
export interface SpaceDefinition<S, M = unknown> {
  /** The moves at a state, as an array or from a generator. It runs once for each expansion. */
  moves: (state: S) => Iterable<Move<NoInfer<S>, M>>;
  /** Whether a path may end here. The default is to end at any of `goals`. */
  goal?: (state: S) => boolean;
  /** Every goal state. */
  goals?: readonly NoInfer<S>[];
  /** The identity of a state. The default is {@link structuralKey}. */
  key?: (state: S) => Key;
  /** A promise that keys are integers in `[0, keyRange)`. */
  keyRange?: number;
  /** The inverse of `key`. */
  stateOf?: (key: number) => NoInfer<S>;
  /** A lower bound on the cost from this state to the nearest goal. */
  heuristic?: (state: S) => number;
  /** A lower bound on the cost from `start` to `state`. */
  reverseHeuristic?: (state: S, start: S) => number;
  /** True if every move can be reversed at the same cost. */
  undirected?: boolean;
  /** The states that have a move to this one. */
  predecessors?: (state: S) => Iterable<NoInfer<S>>;
  /** The same moves as changes to one state. */
  inPlace?: InPlaceMoves<NoInfer<S>>;
}

/** TypeScript types the parameters of a method by the first overload that it tries, even if that then fails. */
interface ParameterHints<S, M> {
  moves: (state: S, options: RequestOptions) => Later<Iterable<Move<NoInfer<S>, NoInfer<M>>>>;
  predecessors?: (state: S, options: RequestOptions) => unknown;
}

/** The same, where `moves` and `predecessors` may give promises. */
type AsyncDefinition<S, M> = Omit<SpaceDefinition<S, M>, "moves" | "predecessors"> & {
  moves: (state: S, options: RequestOptions) => Later<Iterable<Move<NoInfer<S>, M>>>;
  predecessors?: (state: S, options: RequestOptions) => Later<Iterable<NoInfer<S>>>;
};

/**
 * Makes a space from one function, which gives each move with its cost and its name. States are
 * plain data, unless you give a `key`. Annotate the parameter of `moves`, and all types follow.
 *
 * @throws {@link SearchError} if the definition is not valid.
 *
 * @example
 * ```ts
 * import { defineSpace, dijkstra } from "@statespace/core";
 *
 * const space = defineSpace({
 *   moves: (n: number) => [
 *     { to: n + 1, move: "add" },
 *     { to: n * 2, move: "double", cost: 3 },
 *   ],
 *   goal: (n) => n === 10,
 * });
 * const result = dijkstra(space, 3);
 * if (result.status === "found") console.log(result.moves.join()); // add,add,double
 * ```
 *
 * @category Spaces
 */
export function defineSpace<S extends AnyValue, M = unknown>(
  definition: SpaceDefinition<S, M> &
    ParameterHints<S, M> &
    ({ goal: unknown } | { goals: unknown }),
): StateSpace<S, M>;
/**
 * With neither `goal` nor `goals`, the space can only be explored.
 *
 * @category Spaces
 */
export function defineSpace<S extends AnyValue, M = unknown>(
  definition: SpaceDefinition<S, M> & ParameterHints<S, M>,
): ExplorableSpace<S, M>;
/**
 * If `moves` or `predecessors` gives a promise, the space is for {@link searchAsync}.
 *
 * @category Spaces
 */
export function defineSpace<S extends AnyValue, M = unknown>(
  definition: AsyncDefinition<S, M> & ({ goal: unknown } | { goals: unknown }),
): AsyncSpace<S, M>;
/**
 * The same with no goal.
 *
 * @category Spaces
 */
export function defineSpace<S extends AnyValue, M = unknown>(
  definition: AsyncDefinition<S, M>,
): AsyncExplorableSpace<S, M>;
export function defineSpace<S, M>(definition: AsyncDefinition<S, M>): AsyncExplorableSpace<S, M> {
  checkDefinition(definition);
  // A class keeps its methods out of a spread. The spread brings along any misspelt member, for
  // checkSpace to point out.
  const inherited = Object.fromEntries(PASSED_ON.map((name) => [name, definition[name]]));
  const given = boundCopy<S>({ ...definition, ...inherited }, definition);
  given.key ??= structuralKey;
  shareGoals(given, definition);
  const members = { ...membersOf(given), moves: undefined };
  const fields = Object.entries(given).filter(([name]) => !(name in members));
  const lookalike = costLookalike(definition);
  const space = link<S, M>(given, (self, run) => {
    for (const [name, value] of fields) {
      if (!Object.is(Reflect.get(self, name), value)) throw replacedField(name);
    }
    const from = walkOf<S>(self as Pick<SpaceDefinition<S>, "moves">, run?.feed, lookalike);
    const between = scanning(from, (state) => self.key(state), run);
    return membersFrom({ hasCosts: true, hasNames: true, from, between }, run);
  });
  readSpace(space, false);
  return space;
}

function replacedField(name: string): SearchError {
  return badSpace(
    `has another ${name} than the definition, which its methods read. Give defineSpace the new ${name}`,
  );
}

/** `lookalike` is a method of the definition that may have been meant to price the moves. */
function walkOf<S>(
  space: Pick<SpaceDefinition<S>, "moves">,
  feed: Feed | undefined,
  lookalike: string | undefined,
): Walk<S> {
  const list = space.moves;
  if (typeof list !== "function") reject("moves", list, "be a function");
  return (state, visit) => {
    const moves = feed ? feed.answer(space, "moves", list, state) : list.call(space, state);
    if (Array.isArray(moves)) {
      // Indexing stays fast after spaces with other kinds of array have run; for-of does not.
      for (let i = 0; i < moves.length; i++)
        visitMove(state, moves[i] as Move<S>, visit, lookalike);
    } else if (isCollection(moves))
      for (const each of moves) visitMove(state, each as Move<S>, visit, lookalike);
    else throw badMoves(state, moves, "returned");
  };
}

function visitMove<S>(
  state: S,
  given: Move<S> | undefined,
  visit: Visit<S>,
  lookalike: string | undefined,
): void {
  const to = given?.to;
  if (to === undefined && !("to" in Object(given))) throw badMoves(state, given, "gave");
  const { cost, move } = given as Move<S>;
  let price = cost === undefined ? 1 : cost;
  if (cost === undefined || move === undefined) {
    if (cost === undefined && lookalike !== undefined) throw unpriced(given, lookalike);
    for (const name in given) {
      // A cost that is there but undefined is passed on, to be refused as any bad cost is.
      if (name === "cost") price = cost as number;
      else if (name !== "to" && name !== "move") rejectMisnamed(state, given, name);
    }
  }
  visit(to as S, price, move);
}

function unpriced(move: unknown, lookalike: string): SearchError {
  return badSpace(
    `has ${lookalike}, which no search reads, and the move ${show(move)} has no cost. Give each move a cost`,
  );
}

function rejectMisnamed(state: unknown, move: object, name: string): void {
  if (harmlessNames.has(name)) return;
  const [meant] =
    LOOKALIKES.find(([own, like]) => like.test(name) || isOneTypoApart(name, own)) ?? [];
  if (meant === undefined && harmlessNames.size < MAX_HARMLESS_NAMES) harmlessNames.add(name);
  if (meant === undefined || meant in move) return;
  throw new SearchError(
    "invalid-space",
    `moves(${show(state)}) gave ${show(move)}, but no search reads ${name}. Name it ${meant}, or ` +
      `give the move a ${meant} too.`,
  );
}

function badMoves(state: unknown, answer: unknown, verb: "returned" | "gave"): SearchError {
  if (isLater(answer) && verb === "returned") return unawaited("moves", state, answer);
  if (isLater(answer)) {
    const fix = "Return Promise.all of the list, and use searchAsync.";
    return new SearchError(
      "invalid-space",
      `moves(${show(state)}) gave a list of promises. ${fix}`,
    );
  }
  return new SearchError(
    "invalid-space",
    `moves(${show(state)}) ${verb} ${show(answer)}. Return an array of moves such as ` +
      `{ to: nextState, cost: 1, move: "name" }, where only "to" is needed.`,
  );
}

function checkDefinition(definition: unknown): void {
  const given = Object(definition) as Record<string, unknown>;
  if (typeof given.moves !== "function") {
    throw new SearchError(
      "invalid-space",
      `defineSpace got ${show(definition)}. Pass an object with moves(state), which gives ` +
        `[{ to: nextState }, …], and goal(state).`,
    );
  }
  const extra = MOVE_MEMBERS.find(
    (name) => name !== "predecessors" && given[name] !== undefined && !isDerived(given[name]),
  );
  if (extra === undefined) return;
  throw new SearchError(
    "invalid-space",
    `defineSpace makes ${extra} from moves, so it would ignore yours. Remove it, and give each ` +
      `move as { to, cost, move }.`,
  );
}
