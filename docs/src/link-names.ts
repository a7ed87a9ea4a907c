// The guides are plain Markdown, with no link tags. This links the names in them to the reference.
import type { CommentDisplayPart, DeclarationReflection } from "typedoc";
import { membersOf, reachedFrom, variantMembersOf } from "./api.js";
import { sectionsOf } from "./guides.js";

/** A name in backticks, bare or as in `grid.findPath(from, to)` and `size: 2`. */
const MENTION = /^`(?:new )?(?:(\w+)\.)?(\w+)(\(.*\)|<.*>|: .*)?`$/;

/** Links an export, a method or an option where a section first names it, and where it heads a row. */
export function linkNames(
  content: readonly CommentDisplayPart[],
  exports: readonly DeclarationReflection[],
): CommentDisplayPart[] {
  const inGuide = exportsIn(content, exports);
  const ofPlugins = inGuide.filter(({ parent }) => !parent?.name.startsWith("@statespace/core"));
  const ofGuide = [...reachedFrom(inGuide)];
  // On a plugin's page, a name means the plugin's member before it means core's.
  const ofPlugin = ofGuide.filter(({ parent }) => {
    return ofPlugins.filter((each) => each.parent === parent).length > inGuide.length / 4;
  });

  return sectionsOf(content).flatMap(({ parts }) => {
    const scopes = [ofPlugin, ofGuide, [...reachedFrom(exportsIn(parts, exports))]];
    const linked = new Set<DeclarationReflection>();
    let before = "";
    return parts.map((part): CommentDisplayPart => {
      const isInHeadingOrLink = /^#|\[[^\]]*$/.test(before);
      before = (before + (part.kind === "text" ? part.text : "")).replace(/^[^]*\n/, "");
      if (part.kind !== "code" || isInHeadingOrLink) return part;
      const target = meaningOf(part.text, exports, scopes);
      if (target === undefined || (linked.has(target) && before !== "| ")) return part;
      linked.add(target);
      return { kind: "inline-tag", tag: "@linkcode", text: part.text.slice(1, -1), target };
    });
  });
}

/** The exports whose names occur in the code of `parts`. */
function exportsIn(
  parts: readonly CommentDisplayPart[],
  exports: readonly DeclarationReflection[],
): DeclarationReflection[] {
  const words = new Set(parts.flatMap((p) => (p.kind === "code" ? p.text.split(/\W+/) : [])));
  return exports.filter(({ name }) => words.has(name));
}

/** A member counts only if it is the sole one of its name in a scope: no link beats a wrong one. */
function meaningOf(
  code: string,
  exports: readonly DeclarationReflection[],
  scopes: readonly DeclarationReflection[][],
): DeclarationReflection | undefined {
  const [, receiver = "", name, rest = ""] = MENTION.exec(code) ?? [];
  // In the guides, `strategies` is mostly the option of `compare`.
  if (name === undefined || name === "strategies") return undefined;
  const exported = exports.find((each) => each.name === name);
  if (exported && receiver === "" && !rest.startsWith(":")) return exported;
  // A bare `path` or `reason` is most often a result's, whichever other type has one.
  const isOfResult = exports.flatMap(variantMembersOf).some((member) => member.name === name);
  return (isOfResult && receiver === "" ? scopes.slice(0, 1) : scopes)
    .map((owners) =>
      owners
        .filter((owner) => owner.name.toLowerCase().endsWith(receiver.toLowerCase()))
        .flatMap(membersOf)
        .filter((member) => member.name === name),
    )
    .find((members) => members.length === 1)?.[0];
}
