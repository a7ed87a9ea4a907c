// Finds the guides that teach each export, from how much they speak of it.
import { basename } from "node:path";
import { Reflection } from "typedoc";
import type {
  CommentDisplayPart,
  DeclarationReflection,
  DocumentReflection,
  ProjectReflection,
} from "typedoc";
import { typesOf } from "./api.js";
import { EXAMPLES, GROUPS } from "./groups.js";
import { guideAt, sectionsOf } from "./guides.js";

/** The section of a guide that says most about an export. */
export interface Lesson {
  readonly guide: DocumentReflection;
  readonly heading: string;
}

/** Up to three lessons for each export, the fullest first. The guides' names must be linked. */
export function lessonsOf(
  exports: readonly DeclarationReflection[],
  project: ProjectReflection,
): Map<Reflection, Lesson[]> {
  const guides = Object.values(GROUPS)
    .flat()
    .flatMap((path) => {
      const guide = guideAt(project, path);
      return guide ? { path, guide, sections: sectionsOf(guide.content) } : [];
    });
  const lessons = new Map<DeclarationReflection, Lesson[]>();
  for (const each of exports) {
    const ranked = guides
      .map(({ path, guide, sections }) => {
        const weights = sections.map(({ parts }) => sectionWeight(parts, each));
        // The first section to dwell on a name is the one that introduces it.
        const first = weights.findIndex((weight) => weight >= Math.max(...weights) / 3);
        const weight = sum(weights) * fitOf(path, each);
        return { guide, heading: sections[first].heading, weight };
      })
      .filter(({ weight }) => weight > 0)
      .sort((a, b) => b.weight - a.weight);
    const fullest = ranked.filter(({ weight }) => weight >= ranked[0].weight / 3).slice(0, 3);
    if (fullest.length > 0) lessons.set(each, fullest);
  }
  // A type that no guide names, such as a function's options, is taught with what uses it.
  for (const [each, taught] of lessons) {
    for (const type of typesOf(each)) if (!lessons.has(type)) lessons.set(type, taught);
  }
  return lessons;
}

/** How likely a guide is to teach an export that it names, and not to name it in passing. */
function fitOf(path: string, { parent }: DeclarationReflection): number {
  if (parent?.name.includes(`/${basename(path, ".md")}`)) return 16;
  if (path === EXAMPLES || GROUPS.Reference.includes(path)) return 0.1;
  if (GROUPS.Plugins.includes(path)) return 1;
  return GROUPS.Start.includes(path) ? 4 : 2;
}

/** A row of a table about a name counts double. Repeating a name adds nothing beyond that. */
function sectionWeight(parts: readonly CommentDisplayPart[], each: DeclarationReflection): number {
  const headsRow = (i: number): boolean => parts[i - 1]?.text.endsWith("\n| ") ?? false;
  return Math.min(8, sum(parts.map((part, i) => weightOf(part, each) * (headsRow(i) ? 2 : 1))));
}

/** A mention in prose counts most, then a program that uses the name, then a link to a member. */
function weightOf(part: CommentDisplayPart, each: DeclarationReflection): number {
  if (part.kind === "inline-tag" && part.target instanceof Reflection) {
    return part.target === each ? 4 : part.target.parent === each ? 2 : 0;
  }
  if (part.kind !== "code" || !part.text.split(/\W+/).includes(each.name)) return 0;
  return part.text.startsWith("```") ? 3 : 4;
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
