import { cheapestPaths, compare } from "@statespace/core";
import { fromGraphology } from "@statespace/core/graphology";
import { formatTable } from "@statespace/core/report";
import { sampleFile } from "../input.js";
import { readDimacs } from "./dimacs.js";

export const FORMS = ["GRAPH", "GRAPH FROM TO"];

export function main(file: string = sampleFile("town.gr"), from = "1", to?: string): void {
  const graph = readDimacs(file);
  const target = to ?? String(graph.order);
  const space = fromGraphology(graph, target, { weight: "metres" });

  const [first, second, third] = cheapestPaths(space, from);
  console.log(
    `${first === undefined ? "No route" : "The shortest routes"} from ${from} to ${target}:`,
  );
  for (const route of [first, second, third]) {
    if (route !== undefined) console.log(`${route.cost} m: ${route.path.join(" ")}`);
  }
  console.log(`\n${formatTable(compare(space, from))}`);
}
