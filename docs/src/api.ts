import { DeclarationReflection, makeRecursiveVisitor, ReflectionKind } from "typedoc";
import type { ProjectReflection, Reflection, SomeType } from "typedoc";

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

/** The members of a union's variants, such as a result's `path`. They have no place to link to. */
export function variantMembersOf({ type }: DeclarationReflection): DeclarationReflection[] {
  const variants = type?.type === "union" ? type.types : [];
  return variants.flatMap(
    (each) => (each.type === "reflection" && each.declaration.children) || [],
  );
}

/** The exports that the signatures and members of `owner` name, and those that it extends. */
export function typesOf(owner: DeclarationReflection): DeclarationReflection[] {
  const found = new Set<DeclarationReflection>();
  const visitor = makeRecursiveVisitor({
    reference({ reflection }) {
      const isExport = reflection?.parent?.kindOf(ReflectionKind.Module);
      if (isExport && reflection instanceof DeclarationReflection) found.add(reflection);
    },
    reflection: ({ declaration }) => visit(declaration),
  });
  const visit = (each: Reflection): void => {
    const { type, extendedTypes = [] } = each as { type?: SomeType; extendedTypes?: SomeType[] };
    for (const named of [type, ...extendedTypes]) named?.visit(visitor);
    each.traverse(visit);
  };
  visit(owner);
  return [...found];
}

/** `roots`, and every type that they lead to. */
export function reachedFrom(roots: Iterable<DeclarationReflection>): Set<DeclarationReflection> {
  const reached = new Set(roots);
  for (const each of reached) for (const type of typesOf(each)) reached.add(type);
  return reached;
}
