// Runs the space that the graphology guide gives for ngraph against ngraph.path itself.
import { readFileSync } from "node:fs";
import { aStar, defineSpace } from "@statespace/core";
import createGraph from "ngraph.graph";
import ngraph from "ngraph.path";
import { expect, test } from "vitest";

const GUIDE = readFileSync(new URL("../../docs/guides/moving-over.md", import.meta.url), "utf8");
const ROUTE_TO = /const routeTo = (.*?);\n\n/s.exec(GUIDE)[1].replaceAll(": NodeId", "");

test.each([
  [7, 2],
  [2, 7],
  [7, 6],
])("parallel links of %d and %d beside a way of 5", (...lengths) => {
  const graph = createGraph({ multigraph: true });
  for (const km of lengths) graph.addLink("S", "G", { km });
  graph.addLink("S", "A", { km: 2 });
  graph.addLink("A", "G", { km: 3 });
  graph.addLink("G", "S", { km: 1 });

  const routeTo = new Function("graph", "defineSpace", `return ${ROUTE_TO}`)(graph, defineSpace);
  const { path, cost } = aStar(routeTo("G"), "S");
  const finder = ngraph.aStar(graph, { oriented: true, distance: (_a, _b, link) => link.data.km });
  expect(path.toReversed()).toEqual(finder.find("S", "G").map(({ id }) => id));
  expect(cost).toBe(Math.min(5, ...lengths));
  expect(graph.getLink("S", "G").data.km).toBe(lengths[0]);
});
