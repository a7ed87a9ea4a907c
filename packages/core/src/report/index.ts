/**
 * Turns the rows of {@link @statespace/core!compare} into a terminal table, Markdown or HTML.
 *
 * @module @statespace/core/report
 */
export { formatHtml } from "./html.js";
export { formatMarkdown } from "./markdown.js";
export { formatTable } from "./table.js";
