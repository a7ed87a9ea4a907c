// The guides are plain Markdown, with no link tags. This links the names in them to the reference.
import type { CommentDisplayPart, DeclarationReflection } from "typedoc";
import { sectionsOf } from "./guides.js";
import type { Meanings } from "./meanings.js";

/** A name in backticks, bare or as in `grid.findPath(from, to)` and `size: 2`. */
const MENTION = /^`(?:new )?(?:(\w+)\.)?(\w+)(\(.*\)|<.*>|: .*)?`$/;

/** Links an export, a method or an option where a section first names it, and where it heads a row. */
export function linkNames(
  content: readonly CommentDisplayPart[],
  meanings: Meanings,
): CommentDisplayPart[] {
  return sectionsOf(content).flatMap(({ parts }) => {
    const linked = new Set<DeclarationReflection>();
    let before = "";
    return parts.map((part): CommentDisplayPart => {
      const isInHeadingOrLink = /^#|\[[^\]]*$/.test(before);
      before = (before + (part.kind === "text" ? part.text : "")).replace(/^[^]*\n/, "");
      if (part.kind !== "code" || isInHeadingOrLink) return part;
      const target = meaningOf(part.text, meanings);
      if (target === undefined || (linked.has(target) && before !== "| ")) return part;
      linked.add(target);
      return { kind: "inline-tag", tag: "@linkcode", text: part.text.slice(1, -1), target };
    });
  });
}

function meaningOf(code: string, meanings: Meanings): DeclarationReflection | undefined {
  const [, receiver = "", name, rest = ""] = MENTION.exec(code) ?? [];
  if (name === undefined) return undefined;
  const isBare = receiver === "" && !rest.startsWith(":");
  return meanings.memberNamed(name, receiver) ?? (isBare ? meanings.exportNamed(name) : undefined);
}
