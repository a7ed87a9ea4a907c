import { fileURLToPath } from "node:url";
import { normalizePath } from "typedoc";
import type { CommentDisplayPart, DocumentReflection, ProjectReflection } from "typedoc";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** The page that was made from a Markdown file, given by its path from the repository's root. */
export function guideAt(project: ProjectReflection, path: string): DocumentReflection | undefined {
  const file = normalizePath(ROOT + path);
  return project.documents?.find((guide) => project.files.getReflectionPath(guide) === file);
}

/** A heading and what follows it. The parts are those of the guide, in order. */
export interface Section {
  /** Empty for what comes before the first subheading. */
  readonly heading: string;
  readonly parts: CommentDisplayPart[];
}

export function sectionsOf(content: readonly CommentDisplayPart[]): Section[] {
  const sections: CommentDisplayPart[][] = [[]];
  for (const part of content) {
    const texts = part.kind === "text" ? part.text.split(/(?=\n#{2,3} )/) : [];
    if (texts.length === 0) sections[sections.length - 1].push(part);
    for (const text of texts) {
      if (/^\n#{2,3} /.test(text)) sections.push([]);
      sections[sections.length - 1].push({ kind: "text", text });
    }
  }
  return sections.map((parts) => {
    const text = parts.map((part) => part.text).join("");
    return { heading: /^\n#{2,3} (.+)/.exec(text)?.[1].replace(/[`\\]/g, "") ?? "", parts };
  });
}
