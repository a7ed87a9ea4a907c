// Makes typedoc's pages into the manual: groups, links both ways, the examples' source and search.
import { Converter, IndexEvent, PageEvent, ReflectionKind, TypeScript } from "typedoc";
import type { Application, CommentDisplayPart, DefaultTheme, Reflection } from "typedoc";
import { exportsOf } from "./api.js";
import { addExamplePages } from "./example-pages.js";
import { EXAMPLES, GROUPS } from "./groups.js";
import { guideAt } from "./guides.js";
import { readDeclared, type Declared } from "./lessons.js";
import { linkCalls, programsIn } from "./link-calls.js";
import { linkNames } from "./link-names.js";
import { meaningsIn, type Meanings } from "./meanings.js";
import { recordsOf, writeSearch, type SearchRecord } from "./search-index.js";
import { groupsMenu, ManualTheme, taughtIn } from "./theme.js";

export function load(app: Application): void {
  const { converter, renderer } = app;
  let declared: Declared;
  const records: SearchRecord[] = [];

  // By then typedoc knows which members are inherited.
  converter.on(Converter.EVENT_END, ({ project }) => {
    declared = readDeclared(project);
    const link = (page: Reflection, content: CommentDisplayPart[]): CommentDisplayPart[] => {
      const code = content.filter(({ text }) => text.startsWith("```")).map(({ text }) => text);
      return linkNames(content, meaningsOn(page, code.join("\n"), declared));
    };
    project.readme &&= link(project, project.readme);
    for (const guide of project.documents ?? []) guide.content = link(guide, guide.content);
  });
  app.on("validateProject", () => {
    for (const fault of declared.faults)
      app.logger.validationWarning(`${fault} Mend docs/src/taught.ts.`);
  });
  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    const grouped = Object.values(GROUPS).flatMap((all) => all.map((p) => guideAt(project, p)));
    for (const guide of project.documents ?? []) {
      guide.name = /^# (.+)/.exec(guide.content[0].text)?.[1] ?? guide.name;
      if (!grouped.includes(guide)) app.logger.warn(`Add "${guide.name}" to docs/src/groups.ts.`);
    }
    const examples = guideAt(project, EXAMPLES);
    if (examples) addExamplePages(examples);
  });

  // For a function that is a constant, typedoc would spell out an alias such as DefinedResult.
  converter.on(Converter.EVENT_CREATE_SIGNATURE, (context, signature, declaration) => {
    if (declaration === undefined || !TypeScript.isFunctionTypeNode(declaration)) return;
    if (!signature.parent.kindOf(ReflectionKind.Function)) return;
    if (!TypeScript.isTypeReferenceNode(declaration.type)) return;
    signature.type = converter.convertType(context.withScope(signature), declaration.type);
  });

  // `Omit` makes an optional method a property, and typedoc then looks for no method's comment.
  converter.on(Converter.EVENT_CREATE_DECLARATION, (context, member) => {
    const node = context.getSymbolFromReflection(member)?.declarations?.[0];
    if (!member.kindOf(ReflectionKind.Property) || node === undefined) return;
    if (TypeScript.isMethodSignature(node)) member.comment ??= context.getNodeComment(node, false);
  });

  renderer.defineTheme("manual", ManualTheme);
  renderer.hooks.on("sidebar.begin", groupsMenu);
  renderer.on(IndexEvent.PREPARE_INDEX, (index) => {
    index.searchResults = [];
  });
  renderer.on(PageEvent.END, (event) => {
    const page = event as PageEvent<Reflection>;
    const theme = renderer.theme as DefaultTheme;
    const taught = declared.lessons.get(page.model);
    const context = theme.getRenderContext(page);
    const line = taught ? taughtIn(context, taught) : "";
    const html = adjust(page).replace("</h1></div>", (title) => title + line);
    const meanings = meaningsOn(page.model, programsIn(html), declared);
    page.contents = linkCalls(html, meanings, (target) => context.urlTo(target));
    records.push(...recordsOf(page, theme.router));
  });
  renderer.postRenderAsyncJobs.push(({ outputDirectory }) =>
    writeSearch(records.splice(0), outputDirectory),
  );
}

function meaningsOn(page: Reflection, code: string, { lessons, owners }: Declared): Meanings {
  const exports = exportsOf(page.project);
  const taught = exports.filter((each) => lessons.get(each)?.some(({ guide }) => guide === page));
  return meaningsIn({ exports, code, taught, owners: owners.get(page) ?? [] });
}

/** Changes what typedoc's layout has no option for. */
function adjust({ url, contents = "" }: PageEvent): string {
  const toRoot = "../".repeat(url.split("/").length - 1);
  return (
    contents
      // typedoc takes a navigation link to be absolute, but the site may live under any path.
      .replace(/href="(?=playground\/|modules\.html)/g, `$&${toRoot}`)
      // A comment names another package's export by its module, which a reader has no need of.
      .replace(/(?<=>)@statespace\/[\w/-]+!(?=\w)/g, "")
      .replace(/async (src="[./]*assets\/search)\.js"/, 'type="module" $1/dialog.js"')
      // The script removes this text. A browser runs no module from a file on disk.
      .replace("Preparing search index...", "To search, serve the site: npm run docs:serve")
      .replace(/(<nav class="tsd-navigation"><a href="[./]*modules\.html"[^>]*>)[^<]*/, "$1API")
  );
}
