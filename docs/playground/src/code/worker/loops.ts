import type { AnyNode, Program } from "acorn";
import { ancestor } from "acorn-walk";
import type MagicString from "magic-string";

/** A loop calls `$watch` once in so many rounds, so that a short loop pays for nothing but a count. */
export const ROUNDS = 32;

/**
 * Makes each loop call `$watch(line, run)` now and then, with what its last call gave, and mark
 * that run when it is over.
 */
export function watchLoops(program: Program, text: MagicString): void {
  const watchLoop = (loop: AnyNode & { body: AnyNode }, _: unknown, path: AnyNode[]): void => {
    // A label must stay next to its loop.
    const outer = path.slice(0, -1).findLastIndex(({ type }) => type !== "LabeledStatement") + 1;
    const watch = `if (++$rounds % ${ROUNDS} === 0) $run = $watch(${loop.loc?.start.line}, $run);`;
    text.prependRight(loop.body.start, `{ ${watch} `).appendLeft(loop.body.end, " }");
    text
      .prependRight(path[outer].start, "{ let $rounds = 0, $run; ")
      .appendLeft(loop.end, " if ($run) $run.isOver = true; }");
  };
  ancestor(program, {
    WhileStatement: watchLoop,
    DoWhileStatement: watchLoop,
    ForStatement: watchLoop,
    ForOfStatement: watchLoop,
    ForInStatement: watchLoop,
  });
}
