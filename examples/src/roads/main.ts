import { cheapestPaths, compare, createRouter, startFrom } from "@statespace/core";
import { fromGraphology } from "@statespace/core/graphology";
import { formatTable } from "@statespace/core/report";
import { InputError, sampleFile } from "../input.js";
import { readDimacs, type Roads } from "./dimacs.js";

export const FORMS = ["GRAPH", "GRAPH FROM TO"];

const QUERIES = 1000;

export function main(file: string = sampleFile("town.gr"), from = "1", to?: string): void {
  const graph = readDimacs(file);
  const target = to ?? String(graph.order);
  for (const node of [from, target]) {
    if (!graph.hasNode(node)) {
      throw new InputError(`${file} has no node "${node}". Choose one from 1 to ${graph.order}.`);
    }
  }
  const space = fromGraphology(graph, target, { weight: "metres" });

  const [first, second, third] = cheapestPaths(space, from);
  console.log(
    `${first === undefined ? "No route" : "The shortest routes"} from ${from} to ${target}:`,
  );
  for (const route of [first, second, third]) {
    if (route !== undefined) console.log(`${route.cost} m: ${route.path.join(" ")}`);
  }
  console.log(`\n${routeMany(graph)}\n\n${formatTable(compare(space, from))}`);
}

/** For many queries on a network that does not change, a router soon repays its preparation. */
function routeMany(graph: Roads): string {
  const nodes = graph.nodes();
  const router = createRouter(fromGraphology(graph, null, { weight: "metres" }), startFrom(nodes));
  const spread = (index: number): string => nodes[index % nodes.length];
  const began = performance.now();
  const routes = Array.from({ length: QUERIES }, (_, i) =>
    router.route(spread(7919 * i), spread(104_729 * i + 1)),
  );
  const elapsedMs = performance.now() - began;
  const found = routes.filter(({ status }) => status === "found").length;
  return (
    `A router, prepared in ${router.stats.elapsedMs.toFixed(0)} ms, answered ${QUERIES} queries in ` +
    `${elapsedMs.toFixed(0)} ms, and found a route for ${found}.`
  );
}
