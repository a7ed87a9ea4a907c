// A browser cannot read its memory, so the code that does is left out of its bundles.
import type * as Memory from "./memory.js";

const STRIDE = 128;

export const DEFAULT_MAX_STATES = 2_000_000;

export const firstStride: typeof Memory.firstStride = () => STRIDE;

export class MemoryWatch implements Pick<Memory.MemoryWatch, keyof Memory.MemoryWatch> {
  nextStride(): number {
    return STRIDE;
  }

  hasRoomFor(): boolean {
    return true;
  }
}
