import type { Path } from "../../contract/result.js";
import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import type { SearchContext } from "../../engine/context.js";
import { Graph } from "../../graph/graph.js";
import { strongComponents, type StrongComponents } from "../../graph/strong-components.js";
import { changedInPlace, lostMove } from "../../space/misuse.js";
import type { MoveList } from "../../space/move-list.js";
import { replay } from "../../space/replay.js";
import { isObject, isSameData } from "../../space/same-data.js";
import type { IntColumn } from "../../store/columns.js";
import { CostColumn } from "../../store/cost-column.js";
import { NONE, releaseExpanded } from "../../store/parents.js";
import { StateRegistry } from "../../store/state-registry.js";
import { ValueColumn } from "../../store/value-column.js";
import type { NumberedSpace } from "./definition.js";

/** Names are compared to this depth. */
const NAME_DEPTH = 32;

/** Numbers the states of a space breadth first. */
export class Numbering<S> implements NumberedSpace<S> {
  startCount = 0;
  isCut = false;
  /** The state that was last expanded. */
  latest = NONE;
  readonly hasGoal: boolean;
  readonly registry: StateRegistry<S>;
  readonly parents: IntColumn;
  private readonly context: SearchContext<S>;
  /** Only under `maxCost`: by state, the cost of the route by which it was found. */
  private readonly costs: CostColumn | undefined;
  private readonly hasNames: boolean;
  private watchesStates = false;
  private graph: Graph | undefined = undefined;
  private readonly names = new ValueColumn<unknown>();

  constructor(context: SearchContext<S>) {
    const { space, scratch, maxCost } = context;
    context.moves.allowsNegativeCosts = true;
    this.context = context;
    this.hasGoal = space.members.goal !== undefined;
    this.hasNames = context.keepNames();
    this.registry = new StateRegistry(space, scratch);
    this.parents = scratch.ints();
    this.costs = maxCost < Infinity ? new CostColumn(scratch) : undefined;
  }

  get size(): number {
    return this.registry.size;
  }

  keepMoves(): void {
    this.graph ??= new Graph(this.context.scratch, { withCosts: this.costs !== undefined });
  }

  watchStates(): void {
    this.watchesStates = true;
  }

  start(): void {
    for (const start of this.context.starts) this.number(NONE, this.context.moves.hold(start));
    this.startCount = this.size;
    this.context.noteFrontier(this.size);
  }

  /** Its moves must have been asked for. */
  expand(id: number): readonly S[] {
    const { context, graph, latest } = this;
    if (graph === undefined && context.isUnseen && latest >= this.startCount)
      releaseExpanded(this.registry, this.parents.values, latest);
    const state = this.registry.get((this.latest = id));
    const moves = context.expand(state, "forward");
    if (this.watchesStates && this.registry.find(state) !== id) throw changedInPlace(state);
    this.number(id, moves);
    for (let i = 0; graph && this.hasNames && i < moves.count; i++) {
      const name = context.nameOf(i);
      if (name !== undefined) this.names.set(graph.moveCount + i, name);
    }
    graph?.record(id, moves, this.size);
    context.noteFrontier(this.size - id - 1);
    return moves.states;
  }

  private number(parent: number, { count, states, costs: steps, ids }: MoveList<S>): void {
    const { context, registry, costs } = this;
    this.parents.reserve(registry.size + count);
    costs?.reserve(registry.size + count);
    for (let i = 0; i < count; i++) {
      const newId = registry.size;
      if (costs !== undefined && context.isTooDear(costs.get(parent).plus(steps[i]))) {
        ids[i] = Math.max(NONE, registry.find(states[i]));
        this.isCut ||= ids[i] === NONE;
      } else if ((ids[i] = registry.intern(states[i])) === newId) {
        this.parents.values[newId] = parent;
        costs?.extend(newId, parent, steps[i]);
      }
    }
  }

  stateOf(id: number): S {
    return this.registry.get(id);
  }

  isGoal(id: number): boolean {
    return this.hasGoal && this.context.space.isGoal(this.stateOf(id));
  }

  moveCount(id: number): number {
    const { graph } = this;
    if (graph === undefined) return id === this.latest ? this.context.moves.count : 0;
    return id < graph.size ? graph.ends.values[id] - graph.firsts.values[id] : 0;
  }

  targetOf(id: number, place: number): number {
    const { graph } = this;
    return graph
      ? graph.targets.values[graph.firsts.values[id] + place]
      : this.context.moves.ids[place];
  }

  nameOf(id: number, place: number): unknown {
    const { graph } = this;
    return graph ? this.names.at(graph.firsts.values[id] + place) : this.context.nameOf(place);
  }

  costOf(id: number, place: number): number {
    const { graph } = this;
    return graph ? graph.costOf(graph.firsts.values[id] + place) : this.context.moves.costs[place];
  }

  distinctMoves(id: number): number[] {
    const places: number[] = [];
    const count = this.moveCount(id);
    // Among many moves, those that may be alike are found by a label.
    const byLabel = count > 8 ? new Map<string, number[]>() : undefined;
    for (let place = 0; place < count; place++) {
      const target = this.targetOf(id, place);
      const name = this.nameOf(id, place);
      const label = byLabel && `${target} ${isObject(name) ? "" : String(name)}`;
      const isAlike = (at: number): boolean =>
        this.targetOf(id, places[at]) === target &&
        isSameData(this.nameOf(id, places[at]), name, NAME_DEPTH);
      const others = byLabel?.get(label as string) ?? [];
      const twin = byLabel
        ? (others.find(isAlike) ?? NONE)
        : places.findIndex((_place, at) => isAlike(at));
      if (twin === NONE) {
        others.push(places.push(place) - 1);
        byLabel?.set(label as string, others);
      } else if (this.costOf(id, place) < this.costOf(id, places[twin])) places[twin] = place;
    }
    return places;
  }

  strongComponents(among?: (id: number) => boolean): StrongComponents {
    const { graph } = this;
    if (graph === undefined) {
      throw new SearchError("invalid-argument", "strongComponents needs keepMoves() in begin.");
    }
    graph.grow(this.size);
    return strongComponents(graph, new Array(this.size).keys(), this.context.guard, among);
  }

  pathTo(id: number, places: readonly number[] = []): Required<Path<S>> {
    const { context, registry, graph } = this;
    const ids: number[] = [];
    for (let at = id; at !== NONE; at = this.parents.values[at]) ids.push(at);
    const known = ids.reverse().length;
    for (const place of graph ? places : []) ids.push(this.targetOf(ids[ids.length - 1], place));
    const states = Array.from({ length: known + places.length }, (_, i) =>
      registry.get(ids[i] ?? id),
    );
    const { path, sum, moves } = replay(context.space, states, {
      list: context.moves,
      matcher: (step) => (state) => step >= ids.length || registry.find(state) === ids[step],
      // The first move to a state is the one that gave the stored one, whatever the key merges.
      rank: (_list, place, step) =>
        step < known ? place : this.rankOf(ids[step - 1], places[step - known], place),
      refuse: (from, to, step) =>
        step < known ? lostMove(from, to) : merged(from, registry.get(ids[step - 1])),
    });
    return { path, moves: moves ?? path.slice(1).map(() => undefined), cost: sum.value };
  }

  /** How well a move of the latest list stands in for a kept one. It must have the name, and should have the place. */
  private rankOf(id: number, wanted: number, place: number): number {
    if (this.graph === undefined) return place === wanted ? 0 : Infinity;
    const name = this.nameOf(id, wanted);
    const isThere = place === wanted;
    const isAlike = isSameData(name, this.context.nameOf(place), NAME_DEPTH, isThere);
    return isAlike ? Number(!isThere) : Infinity;
  }
}

function merged(state: unknown, stored: unknown): SearchError {
  return new SearchError(
    "inconsistent-space",
    isSameData(state, stored, NAME_DEPTH)
      ? `${show(state)} has other moves or names than it had before, so a path through it cannot be ` +
          `replayed. Keep the clock and random numbers out of them.`
      : `The key merges ${show(state)} and ${show(stored)}, whose moves or their names differ, so a path ` +
          `or a loop through them cannot be replayed. Make the key tell them apart.`,
  );
}
