import { deliver } from "@statespace/shell/write-file";
import { listGraph } from "../graph/listed-graph.js";
import { GRAPH_FORMATS } from "./graph-formats.js";

export interface GraphFlags {
  digits: number;
  base: number;
  format: keyof typeof GRAPH_FORMATS;
  out?: string;
}

export function graph({ digits, base, format, out }: GraphFlags): Promise<void> {
  return deliver(out, () => GRAPH_FORMATS[format](listGraph(base, digits)));
}
