// Runs one example: npm run example -- NAME [ARGUMENTS]
import { existsSync, readdirSync } from "node:fs";
import { SearchError } from "@statespace/core";
import { InputError } from "./input.js";

/** What the `main.ts` of an example's folder exports. */
interface Example {
  /** The forms of its arguments, besides none at all. */
  FORMS?: string[];
  main(...args: string[]): void | Promise<void>;
}

const NAMES = readdirSync(new URL(".", import.meta.url)).filter((name) =>
  existsSync(new URL(`${name}/main.js`, import.meta.url)),
);

function load(name: string): Promise<Example> {
  return import(`./${name}/main.js`) as Promise<Example>;
}

async function usageOf(name: string): Promise<string> {
  const { FORMS } = await load(name);
  return `  ${name}${FORMS === undefined ? "" : ` [${FORMS.join(" | ")}]`}`;
}

async function run([name, ...args]: string[]): Promise<void> {
  const example = NAMES.includes(name) ? await load(name) : undefined;
  const fits =
    args.length === 0 ||
    example?.FORMS?.some((form) => form.endsWith("...") || form.split(" ").length === args.length);
  if (example === undefined || !fits || args.includes("--help")) {
    const lines = await Promise.all(NAMES.map(usageOf));
    throw new InputError(`Usage: npm run example -- NAME [ARGUMENTS]\n${lines.join("\n")}`);
  }
  await example.main(...args);
}

// npm runs scripts in the repository's root, but a path is typed from where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
await run(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof InputError || error instanceof SearchError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
});
