import { ReflectionKind } from "typedoc";
import type { DeclarationReflection, ProjectReflection } from "typedoc";

/** Each export of each entry. */
export function exportsOf(project: ProjectReflection): DeclarationReflection[] {
  return project
    .getChildrenByKind(ReflectionKind.Module)
    .flatMap((entry) => entry.children ?? [])
    .filter((each) => !each.isReference());
}

/** The methods and properties that an export declares itself. */
export function membersOf(owner: DeclarationReflection): DeclarationReflection[] {
  return (owner.children ?? []).filter(
    (member) => !member.flags.isInherited && !member.kindOf(ReflectionKind.Constructor),
  );
}
