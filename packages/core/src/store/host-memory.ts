// Reads how full memory is, without importing a Node module, so that the same code bundles for
// browsers. Node has getBuiltinModule from 20.16; before that, slower calls stand in.
import type * as V8 from "node:v8";
import type * as Workers from "node:worker_threads";

/** All in bytes. */
export interface MemoryReading {
  heap: number;
  /** What the heap can keep for long, which leaves out its young generation. */
  heapLimit: number;
  /** The contents of typed arrays and buffers, but for the engine's own tables. */
  buffers: number;
  /** The whole process. */
  resident: number;
  /** The limit of the container, or else the size of the machine. */
  residentLimit: number;
}

const MEGABYTE = 2 ** 20;
const MIN_INTERVAL_MS = 0.25;
/** Readings take at most about one part in this many of a search's time, however slow they are. */
const INTERVAL_FACTOR = 100;

const node = (globalThis as { process?: NodeJS.Process }).process as NodeJS.Process;
const nodeVersion = /* @__PURE__ */ parseInt(
  (node as typeof node | undefined)?.versions?.node ?? "0",
);
let limits: { heapLimit: number; residentLimit: number } | undefined;
let tableBytes = 0;
/** The durations of the last three readings. One may have been held up, so the least counts. */
const durations = [0, 0, 0];
let interval = MIN_INTERVAL_MS;

export const CAN_READ_MEMORY: boolean = nodeVersion > 0;

/** How many milliseconds should pass between two readings. */
export function readingInterval(): number {
  return interval;
}

export function noteTable(bytes: number): void {
  tableBytes += bytes;
}

export function readMemory(): MemoryReading {
  const { heapLimit, residentLimit } = (limits ??= readLimits());
  const began = performance.now();
  const statistics = builtIn<typeof V8>("v8")?.getHeapStatistics();
  const { heapUsed, external } = statistics
    ? { heapUsed: statistics.used_heap_size, external: statistics.external_memory }
    : node.memoryUsage();
  // Asking the system takes many times as long, and is of no use until the process is large.
  const known = heapUsed + external;
  const resident = known > residentLimit / 8 ? Math.max(known, node.memoryUsage.rss()) : known;
  durations.shift();
  durations.push(performance.now() - began);
  interval = Math.max(MIN_INTERVAL_MS, INTERVAL_FACTOR * Math.min(...durations));
  return { heap: heapUsed, heapLimit, buffers: external - tableBytes, resident, residentLimit };
}

function builtIn<Module>(name: string): Module | undefined {
  return node.getBuiltinModule?.(name) as Module | undefined;
}

function readLimits(): NonNullable<typeof limits> {
  type Report = { javascriptHeap: { memoryLimit: number } } | undefined;
  const whole =
    builtIn<typeof V8>("v8")?.getHeapStatistics().heap_size_limit ??
    (node.report?.getReport() as Report)?.javascriptHeap.memoryLimit ??
    Infinity;
  // V8 tells only the sum of both generations, so the old one is worked out from how it was set.
  const flags = `${node.env.NODE_OPTIONS} ${node.execArgv.join(" ")}`.replaceAll("_", "-");
  const flag = (name: string): number =>
    MEGABYTE * Number(RegExp(`.*-max-${name}-space-size=(\\d+)`).exec(flags)?.[1]);
  const worker = builtIn<typeof Workers>("worker_threads")?.resourceLimits;
  const workerOld = MEGABYTE * (worker?.maxOldGenerationSizeMb ?? Infinity);
  const young = 3 * flag("semi") || (nodeVersion >= 23 ? 192 : 48) * MEGABYTE;
  const old = flag("old") || (workerOld < whole ? workerOld : Math.max(whole - young, whole / 8));

  const machine = builtIn<{ totalmem(): number }>("os")?.totalmem() ?? 2 ** 40;
  return {
    heapLimit: Math.min(old, whole),
    residentLimit: Math.min(node.constrainedMemory?.() || machine, machine),
  };
}
