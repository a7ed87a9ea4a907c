import type { Reflection } from "typedoc";
import type { Meanings } from "./meanings.js";

/** A highlighted call, and before it the receiver if it has a plain one. */
const CALL =
  /(?<=(?:>(\w+)<\/span><span class="hl-\d+">)?(\.?)<\/span><span class="hl-\d+">)\w+(?=<\/span><span class="hl-\d+">(?:\(|&lt;))/g;

/** Links the calls in a page's programs, such as `createGrid(…)` and `grid.findPath(…)`. */
export function linkCalls(
  html: string,
  meanings: Meanings,
  urlTo: (target: Reflection) => string | undefined,
): string {
  return html.replace(CALL, (name, receiver: string | undefined, dot: string) => {
    const target = dot
      ? receiver && meanings.memberNamed(name, receiver)
      : meanings.exportNamed(name);
    return target ? `<a href="${urlTo(target)}">${name}</a>` : name;
  });
}

/** The text of a page's programs. */
export function programsIn(html: string): string {
  const programs = (html.match(/<pre>[^]*?<\/pre>/g) ?? []).join("\n");
  return programs
    .replaceAll("<br/>", "\n")
    .replace(/<[^>]*>/g, "")
    .replaceAll("&quot;", '"');
}
