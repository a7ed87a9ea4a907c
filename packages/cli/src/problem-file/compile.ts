import { createRequire } from "node:module";
import type * as Esbuild from "esbuild";

// To import it, Node would first scan all of its text for the names that it exports.
const esbuild = createRequire(import.meta.url)("esbuild") as typeof Esbuild;

let underWay = 0;

/** JavaScript with a source map. A syntax error is thrown with its place as the stack. */
export async function compile(text: string, url: string, extension: string): Promise<string> {
  underWay++;
  try {
    const { code } = await esbuild.transform(text, {
      loader: extension === ".json" ? "json" : extension.endsWith("ts") ? "ts" : "js",
      format: "esm",
      target: `node${process.versions.node}`,
      sourcefile: url,
      sourcemap: "inline",
      sourcesContent: false,
    });
    return code;
  } catch (error) {
    const first = (error as Partial<Esbuild.TransformFailure>).errors?.[0];
    if (!first?.location) throw error;
    const stack = `    at ${url}:${first.location.line}:${first.location.column + 1}`;
    throw Object.assign(new SyntaxError(first.text), { stack });
  } finally {
    // The compiler is a process, which would otherwise idle beside every job.
    if (--underWay === 0) void esbuild.stop();
  }
}
