// Reads how full memory is, without importing a Node module, so that the same code bundles for any
// host. Node has getBuiltinModule from 20.16; before that, slower calls stand in.
import type * as V8 from "node:v8";
import type * as Workers from "node:worker_threads";

/** What is quick to read, in bytes. */
export interface Usage {
  heap: number;
  /** The contents of typed arrays and buffers, but for the engine's own tables. */
  buffers: number;
  /** The heap and all buffers, with the pages that nothing has written to yet. */
  total: number;
}

/** What is slow to read, in bytes. */
export interface Capacity {
  /** What the heap can keep for long, which leaves out its young generation. */
  heapLimit: number;
  /** The whole process. */
  resident: number;
  /** How large the process can grow, within its container and beside other processes. */
  residentLimit: number;
}

export const MEGABYTE = 2 ** 20;
const MIN_INTERVAL_MS = 0.25;
/** Readings take at most about one part in this many of a search's time, however slow they are. */
const INTERVAL_FACTOR = 100;
/** A young generation of unknown size is taken to be this large, as far as that leaves the next figure. */
const LARGE_YOUNG = 384 * MEGABYTE;
const SMALL_OLD = 160 * MEGABYTE;

const node = (globalThis as { process?: NodeJS.Process }).process as NodeJS.Process;
const nodeVersion = /* @__PURE__ */ parseInt(
  (node as typeof node | undefined)?.versions?.node ?? "0",
);
let wholeHeap: number | undefined;
let largestYoung = 0;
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

export function readUsage(): Usage {
  const began = performance.now();
  const statistics = builtIn<typeof V8>("v8")?.getHeapStatistics();
  const { heapUsed, external } = statistics
    ? { heapUsed: statistics.used_heap_size, external: statistics.external_memory }
    : node.memoryUsage();
  durations.shift();
  durations.push(performance.now() - began);
  interval = Math.max(MIN_INTERVAL_MS, INTERVAL_FACTOR * Math.min(...durations));
  return { heap: heapUsed, buffers: external - tableBytes, total: heapUsed + external };
}

export function readCapacity(): Capacity {
  const resident = node.memoryUsage.rss();
  // macOS reports its file cache as taken, and so has next to nothing available at any time.
  const available = node.platform === "darwin" ? undefined : node.availableMemory?.();
  const residentLimit = Math.min(
    node.constrainedMemory?.() || Infinity,
    builtIn<{ totalmem(): number }>("os")?.totalmem() || 2 ** 40,
    resident + (available ?? Infinity),
  );
  return { heapLimit: readHeapLimit(), resident, residentLimit };
}

/**
 * A process dies when its old generation is full, but V8 reports only the limit of both together.
 * So this takes off the young one, which is three semi-spaces, each a power of two.
 */
function readHeapLimit(): number {
  type Report = { javascriptHeap: { memoryLimit: number } } | undefined;
  const whole = (wholeHeap ??=
    builtIn<typeof V8>("v8")?.getHeapStatistics().heap_size_limit ??
    (node.report?.getReport() as Report)?.javascriptHeap.memoryLimit ??
    2 ** 40);

  const worker = builtIn<typeof Workers>("worker_threads")?.resourceLimits;
  const stated = worker?.maxYoungGenerationSizeMb ?? (nodeVersion >= 23 ? 192 : 48);
  const usual = 3 * 2 ** Math.ceil(Math.log2(stated / 3)) * MEGABYTE;
  if (worker?.maxOldGenerationSizeMb === (whole - usual) / MEGABYTE) return whole - usual;

  largestYoung = Math.max(largestYoung, 3 * readSemiSpace());
  const young = Math.max(largestYoung, usual < whole ? usual : 0);
  // A young generation that has been enlarged soon outgrows the usual size. From Node 23 it may not.
  const isUnknown = largestYoung > usual || nodeVersion >= 23;
  const most = isUnknown ? Math.max(whole - LARGE_YOUNG, SMALL_OLD) : whole;
  return Math.max(Math.min(whole - young, most), whole / 8);
}

function readSemiSpace(): number {
  try {
    const spaces = builtIn<typeof V8>("v8")?.getHeapSpaceStatistics();
    const semi = spaces?.find((space) => space.space_name === "new_space");
    return semi ? semi.space_used_size + semi.space_available_size : 0;
  } catch {
    // A host that only resembles Node may not implement the call.
    return 0;
  }
}

function builtIn<Module>(name: string): Module | undefined {
  return node.getBuiltinModule?.(name) as Module | undefined;
}
