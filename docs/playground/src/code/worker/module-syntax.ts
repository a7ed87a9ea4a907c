// sucrase can do this too, but leaves the second name of `export const a = 1, b = 2` undeclared.
import type { Declaration, ImportDeclaration, Node, Program } from "acorn";
import { full } from "acorn-walk";
import type MagicString from "magic-string";

/** Turns imports into calls of `$import`, removes `export`, and gives the exports as an object literal. */
export function rewriteModule(program: Program, text: MagicString): string {
  const source = ({ start, end }: Node): string => text.original.slice(start, end);
  const replace = (start: number, end: number, by: string): void => {
    text.update(start, end, by + text.original.slice(start, end).replace(/[^\n]/g, ""));
  };
  const exports: string[] = [];
  for (const node of program.body) {
    if (node.type === "ImportDeclaration") {
      replace(node.start, node.end, `${importsOf(node, source)};`);
    } else if (node.type === "ExportNamedDeclaration" && !node.source) {
      replace(node.start, node.declaration?.start ?? node.end, ";");
      if (node.declaration) exports.push(...namesIn(node.declaration));
      exports.push(
        ...node.specifiers.map((each) => `${source(each.exported)}: ${source(each.local)}`),
      );
    } else if (node.type.startsWith("Export")) {
      const error = new SyntaxError("Export each value by name: export const space = …");
      throw Object.assign(error, { loc: node.loc?.start });
    }
  }
  return `{ ${exports.join(", ")} }`;
}

function importsOf(node: ImportDeclaration, source: (node: Node) => string): string {
  const library = `$import(${source(node.source)})`;
  const bindings = node.specifiers.map((each) => {
    if (each.type === "ImportNamespaceSpecifier") return `${each.local.name} = ${library}`;
    const name = each.type === "ImportSpecifier" ? source(each.imported) : "default";
    return `{ ${name}: ${each.local.name} } = ${library}`;
  });
  return bindings.length === 0 ? library : `const ${bindings.join(", ")}`;
}

function namesIn(declaration: Declaration): string[] {
  if (declaration.type !== "VariableDeclaration") return [declaration.id.name];
  const names: string[] = [];
  for (const { id } of declaration.declarations) {
    full(id, (node) => node.type === "Identifier" && names.push(node.name));
  }
  return names;
}
