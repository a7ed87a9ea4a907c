import { primeGraph, type PrimeGraph } from "../prime-graph.js";
import { showProgress } from "./output.js";
import { deliver } from "./write-file.js";

export interface GraphFlags {
  digits: number;
  base: number;
  format: "json" | "gexf" | "dot";
  out?: string;
}

export async function graph({ digits, base, format, out }: GraphFlags): Promise<void> {
  const write = format === "gexf" ? await gexfWriter() : format === "dot" ? toDot : toJson;
  await deliver(out, () => {
    const built = primeGraph({ digits, base });
    showProgress(`Writing ${built.order} primes and ${built.size} edges`);
    return `${write(built)}\n`;
  });
}

async function gexfWriter(): Promise<(graph: PrimeGraph) => string> {
  const { default: gexf } = await import("graphology-gexf");
  return (graph) => gexf.write(graph);
}

function toJson(graph: PrimeGraph): string {
  return JSON.stringify(graph.export());
}

/** Keys and labels hold only digits and letters, so nothing needs escaping. */
function toDot(graph: PrimeGraph): string {
  return [
    "graph primes {",
    ...graph.mapNodes((node, { label }) => `  ${node} [label="${label}"];`),
    ...graph.mapEdges((_edge, { position }, a, b) => `  ${a} -- ${b} [position=${position}];`),
    "}",
  ].join("\n");
}
