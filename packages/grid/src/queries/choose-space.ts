import type { Aim, IndexSpace } from "../spaces/index-space.js";
import { JumpSpace } from "../spaces/jump-space.js";
import { StepSpace } from "../spaces/step-space.js";
import type { TurnCosts } from "../spaces/turn-costs.js";
import { TurnSpace } from "../spaces/turn-space.js";
import type { Layer } from "../terrain/layer.js";
import type { Obstacles } from "../terrain/obstacles.js";

/** A jump looks out for each end in turn. */
const MAX_ENDS = 16;
/** Stepping a distance d takes about as long as copying 32 d² cells, or patching in d² / 64 walls. */
const COPIED_CELLS = 32;
const PATCHED_WALLS = 1 / 64;

export interface Request {
  layer: Layer;
  start: number;
  aim: Aim;
  obstacles: Obstacles | undefined;
  turns: TurnCosts | undefined;
  wantsClosest: boolean;
}

/** The fastest space that answers a request exactly. */
export function chooseSpace(request: Request): IndexSpace {
  const { layer, start, aim, obstacles, turns } = request;
  if (turns !== undefined) return new TurnSpace(layer, aim, obstacles, turns);
  if (!mayJump(request) || !isWorthJumping(request)) return new StepSpace(layer, aim, obstacles);
  return new JumpSpace(layer, aim, start, obstacles?.patch(layer.jumps()) ?? layer.jumps());
}

function mayJump({ layer, obstacles, wantsClosest }: Request): boolean {
  if (layer.bars.size > 0 || !layer.tally.isUniform) return false;
  // Jumps pass over cells, so a search that fails cannot tell which of them came closest.
  return !wantsClosest || (obstacles === undefined && layer.regions().isExact);
}

function isWorthJumping({ layer: { layout }, start, aim, obstacles }: Request): boolean {
  if (obstacles === undefined) return aim.ends.length <= MAX_ENDS;
  const setUp = layout.length / COPIED_CELLS + obstacles.blocked.size / PATCHED_WALLS;
  return layout.distance(start, aim.target) ** 2 > setUp;
}
