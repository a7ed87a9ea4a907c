// Each section of a guide and each member is a record of its own, so that a hit leads right to it.
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as pagefind from "pagefind";
import { ReflectionKind } from "typedoc";
import type { DeclarationReflection, PageEvent, Reflection, Router } from "typedoc";
import { membersOf } from "./api.js";
import { keyOf, type NameKind } from "./browser/names.js";
import { COMMON_TYPES } from "./taught.js";

export interface SearchRecord {
  readonly url: string;
  /** HTML text, as are the names. */
  readonly title: string;
  readonly names: Partial<Record<NameKind, string[]>>;
  readonly html: string;
}

/** What would crowd the excerpts, or repeat the title of a hit. */
const NOT_INDEXED = [
  "h1, h2, h3, .tsd-page-title, .tsd-signature, .tsd-tag, .tsd-sources, .taught-in",
  ".tsd-index-group, .tsd-hierarchy, .tsd-type-parameter-list, h4",
].flatMap((selectors) => selectors.split(", "));

export function recordsOf(page: PageEvent<Reflection>, router: Router): SearchRecord[] {
  const { model, url } = page;
  const html = /<div class="col-content">([^]*)<div class="col-sidebar">/.exec(page.contents ?? "");
  if (html === null) throw new Error(`${url} has no content to index.`);
  if (model.parent?.isDocument()) {
    // Of an example's source, only the name is worth a hit.
    const names = { heading: [model.name, model.name.replace(/^The | example$/g, "")] };
    return [
      { url, title: model.name, names, html: `<p>The source of ${model.name.toLowerCase()}.</p>` },
    ];
  }
  if (model.isDocument() || url === "index.html") return sectionRecords(model.name, url, html[1]);
  const isExport = model.isDeclaration() && !model.kindOf(ReflectionKind.Module);
  return isExport ? referenceRecords(model, router, html[1]) : [];
}

function sectionRecords(page: string, url: string, content: string): SearchRecord[] {
  return content.split(/(?=<h[23] id=")/).map((html) => {
    const [, id, markup] = /^<h[23] id="([^"]*)"[^>]*>(.*?)<\/h[23]>/.exec(html) ?? [];
    if (id === undefined) return { url, title: page, names: { heading: [page] }, html };
    const heading = markup.replace(/<[^>]*>/g, "");
    const names = { heading: [heading] };
    return { url: `${url}#${id}`, title: `${page} › ${heading}`, names, html };
  });
}

function referenceRecords(
  owner: DeclarationReflection,
  router: Router,
  content: string,
): SearchRecord[] {
  const [html, ...sections] = content.split(/(?=<section class="tsd-panel tsd-member[ "])/);
  const value = (owner.type?.type === "union" ? owner.type.types : []).flatMap((type) =>
    type.type === "literal" ? [String(type.value)] : [],
  );
  const names = { export: [owner.name], value };
  const isOptions = owner.name.endsWith("Options");
  const kind = COMMON_TYPES.includes(owner.name) ? "common" : isOptions ? "option" : "member";
  const members = membersOf(owner).map((member) => {
    const title = `${owner.name}.${member.name}`;
    const section = sections.find((each) => each.includes(` id="${router.getAnchor(member)}"`));
    const url = router.getFullUrl(member);
    return { url, title, names: { [kind]: [member.name, title] }, html: section ?? "" };
  });
  return [{ url: router.getFullUrl(owner), title: owner.name, names, html }, ...members];
}

/** Writes the index and the scripts that read it, in place of typedoc's own index. */
export async function writeSearch(records: readonly SearchRecord[], site: string): Promise<void> {
  const folder = join(site, "assets", "search");
  rmSync(`${folder}.js`);
  cpSync(new URL("browser", import.meta.url), folder, {
    recursive: true,
    filter: (file) => !file.endsWith(".d.ts"),
  });
  try {
    const { index, errors } = await pagefind.createIndex({ excludeSelectors: NOT_INDEXED });
    for (const record of records) {
      const added = await index?.addHTMLFile({ url: record.url, content: documentOf(record) });
      errors.push(...(added?.errors ?? []));
    }
    const written = await index?.writeFiles({ outputPath: join(folder, "pagefind") });
    errors.push(...(written?.errors ?? []));
    if (errors.length > 0) throw new Error(`pagefind failed: ${errors.join("\n")}`);
  } finally {
    await pagefind.close();
  }
}

function documentOf({ title, names, html }: SearchRecord): string {
  const filters = Object.entries(names).flatMap(([kind, all]) =>
    all.map((name) => {
      const key = keyOf(name.replace(/&#39;/g, "'").replace(/&\w+;/g, ""));
      return `<meta data-pagefind-filter="name[content]" content="${kind}-${key}">`;
    }),
  );
  const head = `<title data-pagefind-meta="title">${title}</title>${filters.join("")}`;
  // pagefind would run the cells of a row, and the lines of a program, into one word.
  const body = html.replace(/<\/t[dh]>|<br\/?>/g, " $&");
  return `<html lang="en"><head>${head}</head><body>${body}</body></html>`;
}
