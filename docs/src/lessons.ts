// Holds the table in taught.ts to the guides and the reference, and gives the links that it declares.
import type { DeclarationReflection, DocumentReflection } from "typedoc";
import type { ProjectReflection, Reflection } from "typedoc";
import { exportsOf } from "./api.js";
import { guideAt, sectionsOf, type Section } from "./guides.js";
import { COMMON_TYPES, MEMBERS_MEANT, TAUGHT } from "./taught.js";

/** The section of a guide that teaches an export. */
export interface Lesson {
  readonly guide: DocumentReflection;
  readonly heading: string;
}

export interface Declared {
  readonly lessons: Map<Reflection, Lesson[]>;
  /** The types whose members each guide means. */
  readonly owners: Map<Reflection, DeclarationReflection[]>;
  /** Where the table is wrong, or has a gap. */
  readonly faults: string[];
}

export function readDeclared(project: ProjectReflection): Declared {
  const exports = exportsOf(project);
  const declared: Declared = { lessons: new Map(), owners: new Map(), faults: [] };
  const { lessons, owners, faults } = declared;
  const named = (name: string): DeclarationReflection[] => exports.filter((e) => e.name === name);
  const required = (name: string): DeclarationReflection[] => {
    if (named(name).length !== 1) faults.push(`${name} is not the name of one export.`);
    return named(name);
  };

  COMMON_TYPES.forEach(required);
  for (const file of new Set([...Object.keys(TAUGHT), ...Object.keys(MEMBERS_MEANT)])) {
    const guide = guideAt(project, `docs/guides/${file}.md`);
    if (guide === undefined) {
      faults.push(`There is no guide ${file}.md.`);
      continue;
    }
    owners.set(guide, (MEMBERS_MEANT[file] ?? []).flatMap(required));
    for (const [word, ...others] of (TAUGHT[file] ?? []).map((line) => line.split(" "))) {
      const section = sectionShowing(word, sectionsOf(guide.content));
      if (section === undefined) faults.push(`${file}.md does not show ${word}.`);
      for (const each of [...named(word), ...others.flatMap(required)]) {
        lessons.set(each, [
          ...(lessons.get(each) ?? []),
          { guide, heading: section?.heading ?? "" },
        ]);
      }
    }
  }
  for (const each of exports) if (!lessons.has(each)) faults.push(`No guide teaches ${each.name}.`);
  return declared;
}

/** The first that uses the word in a program, or else the first that has it in backticks. */
function sectionShowing(word: string, sections: readonly Section[]): Section | undefined {
  const first = (mark: string): Section | undefined =>
    sections.find(({ parts }) =>
      parts.some(
        ({ kind, text }) =>
          kind === "code" && text.startsWith(mark) && text.split(/\W+/).includes(word),
      ),
    );
  return first("```") ?? first("`");
}
