import type { DeclarationReflection } from "typedoc";
import { membersOf } from "./api.js";

/** What is known of the names on one page. */
export interface Scope {
  readonly exports: readonly DeclarationReflection[];
  /** The text of its programs. */
  readonly code: string;
  /** The exports that it is declared to teach. */
  readonly taught: readonly DeclarationReflection[];
  /** The types whose members it is declared to mean. */
  readonly owners: readonly DeclarationReflection[];
}

export interface Meanings {
  /** The export of this name, if the page can mean nothing else by it. */
  exportNamed(name: string): DeclarationReflection | undefined;
  /** The member of the type that `receiver` names, or of a declared type if that is empty. */
  memberNamed(name: string, receiver: string): DeclarationReflection | undefined;
}

const IMPORT = /import\s(?:type\s)?\{([^}]*)\}\sfrom\s"([^"]*)"/g;
const DEFINITION = /\b(?:const|let|function\*?|class|interface)\s(\w+)|\btype\s(\w+)\s=/g;

/** Gives only what is certain or declared: no link beats a wrong one. */
export function meaningsIn({ exports, code, taught, owners }: Scope): Meanings {
  const imported = new Set<string>();
  const foreign = new Set([...code.matchAll(DEFINITION)].map(([, a, b]) => a ?? b));
  for (const [, names, from] of code.matchAll(IMPORT)) {
    const home = /^@?statespace\//.test(from) ? imported : foreign;
    for (const name of names.split(/\W+/)) home.add(name);
  }
  return {
    exportNamed(name) {
      const target = sole(exports.filter((each) => each.name === name));
      if (target === undefined || foreign.has(name)) return undefined;
      // A plain word such as `compare` or `Cell` may be a command, or a name of the reader's.
      const isCoined = /.[A-Z]/.test(name);
      return isCoined || imported.has(name) || taught.includes(target) ? target : undefined;
    },
    memberNamed(name, receiver) {
      const types = [
        ...owners.filter((each) => ["", each.name.toLowerCase()].includes(receiver)),
        ...exports.filter((each) => each.name === receiver && !foreign.has(receiver)),
      ];
      return sole(types.flatMap(membersOf).filter((member) => member.name === name));
    },
  };
}

const sole = <T>(all: readonly T[]): T | undefined => (all.length === 1 ? all[0] : undefined);
