import { parse, type AnyNode } from "acorn";
import { ancestor } from "acorn-walk";
import MagicString from "magic-string";
import { transform } from "sucrase";

/** A loop calls `watch` once in so many rounds, so that a short loop pays for nothing but a count. */
const ROUNDS = 32;

/**
 * Turns a module in JavaScript or TypeScript into the text of a function, with every line in its
 * place. Each loop in it calls `watch(line, since)` now and then, with what the last call gave.
 */
export function compile(code: string): string {
  const script = transform(code, {
    transforms: ["typescript", "imports"],
    disableESTransforms: true,
  }).code;
  const text = `(async function (require, exports, $watch) { ${script}\n})`;
  const edited = new MagicString(text);

  const watchLoop = (loop: AnyNode & { body: AnyNode }, _: unknown, path: AnyNode[]): void => {
    // A label must stay next to its loop.
    const outer = path.slice(0, -1).findLastIndex(({ type }) => type !== "LabeledStatement") + 1;
    const watch = `if (++$rounds % ${ROUNDS} === 0) $since = $watch(${loop.loc?.start.line}, $since);`;
    edited.prependRight(loop.body.start, `{ ${watch} `).appendLeft(loop.body.end, " }");
    edited
      .prependRight(path[outer].start, "{ let $rounds = 0, $since; ")
      .appendLeft(loop.end, " }");
  };
  ancestor(parse(text, { ecmaVersion: "latest", locations: true }), {
    WhileStatement: watchLoop,
    DoWhileStatement: watchLoop,
    ForStatement: watchLoop,
    ForOfStatement: watchLoop,
    ForInStatement: watchLoop,
  });
  return edited.toString();
}
