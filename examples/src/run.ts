// Runs one example: npm run example -- NAME [ARGUMENTS]
import { SearchError } from "@statespace/core";
import { InputError } from "./input.js";

/** By name, the forms of an example's arguments, besides none at all. */
const USAGES = new Map([
  ["water-jugs", []],
  ["prime-ladders", []],
  ["sliding-puzzle", ["BOARDS"]],
  ["grid", ["MAP", "MAP SCENARIOS"]],
  ["word-ladder", ["FROM TO", "FROM TO WORDS"]],
  ["roads", ["GRAPH", "GRAPH FROM TO"]],
]);

async function run([name, ...args]: string[]): Promise<void> {
  const forms = USAGES.get(name);
  const fits = args.length === 0 || forms?.some((form) => form.split(" ").length === args.length);
  if (forms === undefined || !fits) {
    const lines = [...USAGES].map(
      ([each, all]) => `  ${each}${all.length > 0 ? ` [${all.join(" | ")}]` : ""}`,
    );
    throw new InputError(`Usage: npm run example -- NAME [ARGUMENTS]\n${lines.join("\n")}`);
  }
  const example = (await import(`./${name}/main.js`)) as { main(...args: string[]): void };
  example.main(...args);
}

// npm runs scripts in the repository's root, but a path is typed from where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
await run(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof InputError || error instanceof SearchError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
});
