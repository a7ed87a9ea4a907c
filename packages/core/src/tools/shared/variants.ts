import { contentToolsOf } from "../../space/content/hook.js";
import type { MoveList } from "../../space/move-list.js";
import type { ResolvedSpace } from "../../space/resolved-space.js";
import { isSameData } from "../../space/same-data.js";
import type { StateRegistry } from "../../store/state-registry.js";

/**
 * Notices whether states that share a key differ. If none do, a replay would give the stored states
 * again, so a tool that hands out very many paths can spare itself that.
 */
export class VariantWatch<S> {
  hasSeenOne = false;
  private readonly registry: StateRegistry<S>;
  private readonly canDiffer: boolean;

  constructor(space: ResolvedSpace<S>, registry: StateRegistry<S>) {
    this.registry = registry;
    this.canDiffer = contentToolsOf(space.members.key) === undefined;
    registry.onReplace = (old, state): void => this.compare(old, state);
  }

  /** Looks at a list of moves whose ids have been noted. */
  note({ count, ids, states }: MoveList<S>): void {
    for (let i = 0; i < count; i++) this.compareWith(ids[i], states[i]);
  }

  compareWith(id: number, state: S): void {
    if (this.canDiffer) this.compare(this.registry.get(id), state);
  }

  compare(a: S, b: S): void {
    if (a !== b && this.canDiffer) this.hasSeenOne ||= !isSameData(a, b);
  }
}
