import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DocumentReflection } from "typedoc";
import type { CommentDisplayPart } from "typedoc";
import { ROOT } from "./guides.js";

const SOURCES = "examples/src";

/** Gives each example a page of its source, and links its name on the examples' page to that. */
export function addExamplePages(examples: DocumentReflection): void {
  const pages = new Map<string, DocumentReflection>();
  for (const entry of readdirSync(join(ROOT, SOURCES), { withFileTypes: true })) {
    if (!entry.isDirectory()) continue;
    const title = `The ${entry.name} example`;
    const content = [text(`# ${title}\n`), ...filesOf(entry.name).flatMap(listing)];
    const page = new DocumentReflection(title, examples, content, {});
    examples.addChild(page);
    examples.project.registerReflection(page, undefined, undefined);
    pages.set(entry.name, page);
  }
  examples.content = examples.content.map((part, i, parts) => {
    const name = part.text.slice(1, -1);
    const isRowName = parts[i - 1]?.text.endsWith("\n| ");
    const folder = isRowName ? name : /^examples\/src\/([^/]+)\//.exec(name)?.[1];
    const target = part.kind === "code" && pages.get(folder ?? "");
    return target ? { kind: "inline-tag", tag: "@linkcode", text: name, target } : part;
  });
}

/** The files of an example, the program first, and then those of other folders that they import. */
function filesOf(folder: string): string[] {
  const names = readdirSync(join(ROOT, SOURCES, folder));
  names.sort((a, b) => Number(b === "main.ts") - Number(a === "main.ts"));
  const files = new Set(names.map((name) => `${folder}/${name}`));
  for (const file of files) {
    for (const [, path] of read(file).matchAll(/ from "(\.[^"]+)\.js"/g)) {
      files.add(new URL(`${path}.ts`, `file:///${file}`).pathname.slice(1));
    }
  }
  return [...files];
}

function listing(file: string): CommentDisplayPart[] {
  const fence = "````";
  return [text(`\n\n## ${file}\n\n`), { kind: "code", text: `${fence}ts\n${read(file)}${fence}` }];
}

const read = (file: string): string => readFileSync(join(ROOT, SOURCES, file), "utf8");
const text = (words: string): CommentDisplayPart => ({ kind: "text", text: words });
