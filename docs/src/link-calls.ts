import { ReflectionKind } from "typedoc";
import type { DeclarationReflection, Reflection } from "typedoc";
import { membersOf } from "./api.js";

/** A highlighted call, and before it the receiver if it has a plain one. */
const CALL =
  /(?<=(?:>(\w+)<\/span><span class="hl-\d+">)?(\.?)<\/span><span class="hl-\d+">)\w+(?=<\/span><span class="hl-\d+">(?:\(|&lt;))/g;

/**
 * Links the calls in a page's programs: those of exported functions, and those of methods whose
 * receiver is named after its type, as in `grid.findPath(…)`.
 */
export function linkCalls(
  html: string,
  exports: readonly DeclarationReflection[],
  urlTo: (target: Reflection) => string | undefined,
): string {
  const functions = exports.filter((each) => each.kindOf(ReflectionKind.Function));
  return html.replace(CALL, (name, receiver: string | undefined, dot: string) => {
    const owners = exports.filter((each) => each.name.toLowerCase() === receiver?.toLowerCase());
    const target = (dot ? owners.flatMap(membersOf) : functions).find((each) => each.name === name);
    return target ? `<a href="${urlTo(target)}">${name}</a>` : name;
  });
}
