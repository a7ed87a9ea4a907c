import type { Guard } from "../../store/guard.js";
import type { Hierarchy } from "./hierarchy.js";

/** This much growth of the core ends the contraction. */
const MAX_GROWTH = 1.1;
const SMALL_GROWTH = 64;
/** The arcs that witness searches may look at, for each arc of the space. It keeps the time linear. */
const WORK_PER_ARC = 2000;
/** A trial ends after so many ways, and so many more for each arc of the space. */
const TRIAL_WAYS = 2000;
const TRIAL_WAYS_PER_ARC = 0.05;
/** A trial is passed by taking this share of the arcs out of the core, or by this share of witnesses. */
const MIN_SHRINKAGE = 0.005;
const MIN_WITNESSES = 0.2;

/**
 * Tells when shortcuts have stopped helping. A node with more ways through it than arcs is worth
 * contracting only if many of them have witnesses. On roads they do, or soon will. Where every state is
 * near every other they never will, and a trial on a few nodes shows that before the core has grown.
 */
export class Payoff {
  private readonly graph: Hierarchy;
  private readonly guard: Guard;
  private readonly maxWork: number;
  private readonly trialWays: number;
  private fewestArcs: number;
  private arcsBeforeTrial: number;
  private lastNode = 0;
  private ways = 0;
  private witnesses = 0;

  constructor(graph: Hierarchy, guard: Guard) {
    const arcs = graph.coreArcs;
    this.graph = graph;
    this.guard = guard;
    this.maxWork = WORK_PER_ARC * arcs;
    this.trialWays = TRIAL_WAYS + TRIAL_WAYS_PER_ARC * arcs;
    this.fewestArcs = this.arcsBeforeTrial = arcs;
  }

  /** Notes what contracting a node would take. */
  note(node: number, ways: number, shortcuts: number): void {
    if (ways <= this.graph.leaving.counts[node] + this.graph.entering.counts[node]) return;
    this.lastNode = node;
    this.ways += ways;
    this.witnesses += ways - shortcuts;
  }

  /** Whether to go on, given the work of all witness searches. */
  lasts(work: number): boolean {
    const arcs = this.graph.coreArcs;
    this.fewestArcs = Math.min(this.fewestArcs, arcs);
    if (work > this.maxWork || arcs > MAX_GROWTH * this.fewestArcs + SMALL_GROWTH) return false;
    if (this.ways < this.trialWays) return true;
    const hasShrunk = arcs < (1 - MIN_SHRINKAGE) * this.arcsBeforeTrial;
    if (!hasShrunk && this.witnesses < MIN_WITNESSES * this.ways && this.isAllNear()) return false;
    this.arcsBeforeTrial = arcs;
    this.ways = this.witnesses = 0;
    return true;
  }

  /** Whether half of the core's arcs lie within a logarithmic number of moves from the last node. */
  private isAllNear(): boolean {
    const { size, coreArcs, leaving } = this.graph;
    const isSeen = this.guard.allocate(Uint8Array, size);
    const queue = [this.lastNode];
    let arcs = 0;
    for (let next = 0, depth = 0; depth < Math.log2(size); depth++) {
      for (const end = queue.length; next < end; next++) {
        const [first, count] = [leaving.firsts[queue[next]], leaving.counts[queue[next]]];
        if (2 * (arcs += count) > coreArcs) return true;
        for (let arc = first; arc < first + count; arc++) {
          const other = leaving.others.values[arc];
          if (isSeen[other] === 0) queue.push(other);
          isSeen[other] = 1;
        }
      }
    }
    return false;
  }
}
