// The guides are plain Markdown, with no front matter or link tags. This gives them what those would.
import { Converter, PageEvent, ReflectionKind, TypeScript } from "typedoc";
import type { Application, CommentDisplayPart, ProjectReflection, Reflection } from "typedoc";

export function load(app: Application): void {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    const exports = exportsOf(project);
    project.readme &&= linkExports(project.readme, exports);
    for (const guide of project.documents ?? []) {
      guide.name = /^# (.+)/.exec(guide.content[0].text)?.[1] ?? guide.name;
      guide.content = linkExports(guide.content, exports);
    }
  });

  // For a function that is a constant, typedoc would spell out an alias such as DefinedResult.
  app.converter.on(Converter.EVENT_CREATE_SIGNATURE, (context, signature, declaration) => {
    if (declaration === undefined || !TypeScript.isFunctionTypeNode(declaration)) return;
    if (!signature.parent.kindOf(ReflectionKind.Function)) return;
    if (!TypeScript.isTypeReferenceNode(declaration.type)) return;
    signature.type = app.converter.convertType(context.withScope(signature), declaration.type);
  });

  // typedoc takes a navigation link to be absolute, but the site may live under any path.
  app.renderer.on(PageEvent.END, (page) => {
    const toRoot = "../".repeat(page.url.split("/").length - 1);
    page.contents = page.contents?.replaceAll('href="playground/', `href="${toRoot}playground/`);
  });
}

/** By its name in backticks, each export of each entry. */
function exportsOf(project: ProjectReflection): Map<string, Reflection> {
  const entries = project.getChildrenByKind(ReflectionKind.Module);
  const all = entries.flatMap((entry) => entry.children ?? []);
  // In the guides, `strategies` is mostly the option of `compare`.
  return new Map(
    all.filter(({ name }) => name !== "strategies").map((each) => [`\`${each.name}\``, each]),
  );
}

/** Links the first mention of each export to its reference page. */
function linkExports(
  parts: readonly CommentDisplayPart[],
  exports: Map<string, Reflection>,
): CommentDisplayPart[] {
  const unlinked = new Map(exports);
  return parts.map((part, i) => {
    const target = part.kind === "code" ? unlinked.get(part.text) : undefined;
    const isInHeadingOrLink = /(^|\n)#[^\n]*$|\[[^\]]*$/.test(parts[i - 1]?.text ?? "");
    if (target === undefined || isInHeadingOrLink) return part;
    unlinked.delete(part.text);
    return { kind: "inline-tag", tag: "@linkcode", text: target.name, target };
  });
}
