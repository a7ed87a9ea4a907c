import { parse } from "acorn";
import MagicString from "magic-string";
import { transform } from "sucrase";
import { watchLoops } from "./loops.js";
import { rewriteModule } from "./module-syntax.js";

/**
 * Turns a module in JavaScript or TypeScript into the text of a function that gives its exports.
 * Every line stays in its place, so that an error names the line that the visitor sees.
 */
export function compile(code: string): string {
  const script = transform(code, { transforms: ["typescript"], disableESTransforms: true }).code;
  const program = parse(script, { ecmaVersion: "latest", sourceType: "module", locations: true });
  const text = new MagicString(script);
  watchLoops(program, text);
  const exports = rewriteModule(program, text);
  return `(async function ($import, $watch) { "use strict"; ${text.toString()}\n;return ${exports} })`;
}
