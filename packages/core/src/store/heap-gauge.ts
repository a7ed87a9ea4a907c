// Reads how full the JavaScript heap is, without importing a Node module, so that the same code
// bundles for browsers.

export interface HeapReading {
  used: number;
  limit: number;
  /** The contents of typed arrays, which lie outside the heap and its limit. */
  external: number;
}

interface NodeProcess {
  versions?: { node?: string };
  getBuiltinModule?(name: "v8"): {
    getHeapStatistics(): {
      used_heap_size: number;
      heap_size_limit: number;
      external_memory: number;
    };
  };
  memoryUsage(): { heapUsed: number; external: number };
  report?: { getReport(): { javascriptHeap: { memoryLimit: number } } };
}

const MEGABYTE = 2 ** 20;
const node = (globalThis as { process?: unknown }).process as NodeProcess | undefined;
const nodeVersion = /* @__PURE__ */ parseInt(node?.versions?.node ?? "0");
let reportedLimit: number | undefined;

export const CAN_READ_HEAP: boolean = nodeVersion > 0;

/** Undefined where the platform does not tell. */
export function readHeap(): HeapReading | undefined {
  if (node === undefined || !CAN_READ_HEAP) return undefined;
  const statistics = node.getBuiltinModule?.("v8").getHeapStatistics();
  // Node has getBuiltinModule from 20.16. The report is slow, so it is read once.
  reportedLimit ??=
    statistics?.heap_size_limit ?? node.report?.getReport().javascriptHeap.memoryLimit ?? Infinity;
  // V8's limit includes the young generation, which cannot hold what a search keeps.
  const young = (nodeVersion >= 23 ? 192 : 48) * MEGABYTE;
  const limit = Math.max(reportedLimit - young, reportedLimit / 4);
  if (statistics !== undefined) {
    return { used: statistics.used_heap_size, limit, external: statistics.external_memory };
  }
  const { heapUsed, external } = node.memoryUsage();
  return { used: heapUsed, limit, external };
}
