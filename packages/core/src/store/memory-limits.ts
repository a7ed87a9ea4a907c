// What the host allows. No Node module is imported, so that the same code bundles for any host.

export const MEGABYTE = 2 ** 20;

/** The most bytes that the heap can keep for long, and that the whole process can take. */
export interface MemoryLimits {
  heap: number;
  process: number;
}

/** Call it only where `process.getBuiltinModule` exists. */
export function readLimits(): MemoryLimits {
  const whole = process.getBuiltinModule("v8").getHeapStatistics().heap_size_limit;
  // A container without a limit reports 0, or more than the machine has.
  const container = Math.min(
    process.constrainedMemory() || Infinity,
    process.getBuiltinModule("os").totalmem(),
  );
  // V8 reports one limit for both generations, but a process dies when the old one is full. The
  // young one is a small part of that limit, unless a worker's options or a flag have set a size.
  const young = process.getBuiltinModule("worker_threads").resourceLimits.maxYoungGenerationSizeMb;
  const semiSpace = young ? 2 ** Math.ceil(Math.log2(young / 3)) * MEGABYTE : 0;
  const heap = Math.min(
    whole - 3 * semiSpace,
    flag("max-old-space-size") * MEGABYTE,
    (flag("max-old-space-size-percentage") * container) / 100,
  );
  return { heap, process: container };
}

/** The last value that Node was given for a flag, or Infinity. */
function flag(name: string): number {
  const flags = [process.env.NODE_OPTIONS, ...process.execArgv].join(" ").replaceAll("_", "-");
  return Number(new RegExp(`.*${name}[= ]([\\d.]+)`).exec(flags)?.[1]) || Infinity;
}
