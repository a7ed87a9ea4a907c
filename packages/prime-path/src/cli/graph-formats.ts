// Each format is written piece by piece, since a library's writer needs the graph and its text whole
// on the heap. Keys and labels hold only digits and letters, so nothing needs escaping.
import type { ListedGraph } from "../graph/listed-graph.js";

export const GRAPH_FORMATS = { json, gexf, dot };

/** What graphology's `export` gives for `primeGraph`. */
function* json({ digits, base, nodes, edges }: ListedGraph): Generator<string> {
  const options = { type: "undirected", multi: false, allowSelfLoops: false };
  yield `{"options":${JSON.stringify(options)},"attributes":${JSON.stringify({ digits, base })}`;
  yield ',"nodes":';
  yield* jsonArray(nodes());
  yield ',"edges":';
  yield* jsonArray(edges());
  yield "}\n";
}

function* jsonArray(items: Iterable<object>): Generator<string> {
  let separator = "";
  yield "[";
  for (const item of items) {
    yield separator + JSON.stringify(item);
    separator = ",";
  }
  yield "]";
}

/** GEXF 1.2, whose `meta` may hold only a creator, keywords and a description. */
function* gexf({ digits, base, nodes, edges }: ListedGraph): Generator<string> {
  yield `<?xml version="1.0" encoding="UTF-8"?>
<gexf version="1.2" xmlns="http://www.gexf.net/1.2draft">
  <meta>
    <description>The ${digits}-digit primes in base ${base}</description>
  </meta>
  <graph defaultedgetype="undirected">
    <attributes class="edge">
      <attribute id="position" title="position" type="integer"/>
    </attributes>
    <nodes>\n`;
  for (const { key, attributes } of nodes())
    yield `      <node id="${key}" label="${attributes.label}"/>\n`;
  yield "    </nodes>\n    <edges>\n";
  for (const { key, source, target, attributes } of edges()) {
    yield `      <edge id="${key}" source="${source}" target="${target}">
        <attvalues>
          <attvalue for="position" value="${attributes.position}"/>
        </attvalues>
      </edge>\n`;
  }
  yield "    </edges>\n  </graph>\n</gexf>\n";
}

function* dot({ nodes, edges }: ListedGraph): Generator<string> {
  yield "graph primes {\n";
  for (const { key, attributes } of nodes()) yield `  ${key} [label="${attributes.label}"];\n`;
  for (const { source, target, attributes } of edges())
    yield `  ${source} -- ${target} [position=${attributes.position}];\n`;
  yield "}\n";
}
