/**
 * Turns the rows of {@link @statespace/core!compare} into a terminal table, Markdown, HTML, CSV or
 * charts, and a captured graph into Graphviz text.
 *
 * @module @statespace/core/report
 */
export { formatCharts } from "./charts.js";
export { formatCsv } from "./csv.js";
export { formatDot, type DotOptions } from "./dot.js";
export { formatHtml } from "./html.js";
export { layoutsOf } from "./layouts.js";
export { formatMarkdown } from "./markdown.js";
export { formatTable } from "./table.js";
