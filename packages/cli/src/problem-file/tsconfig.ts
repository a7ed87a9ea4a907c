import { dirname, join, relative, resolve } from "node:path";
import { Failure } from "#shell/failure";
import { findAbove } from "./modules.js";

/** The tsconfig of the project that a file belongs to: the nearest, or one that this refers to. */
export async function tsconfigOf(path: string): Promise<string | undefined> {
  const nearest = findAbove(path, "tsconfig.json");
  if (nearest === undefined) return undefined;
  const { createFilesMatcher, parseTsconfig } = await import("get-tsconfig");
  // The loop also takes the references that are added on its way.
  const projects = new Set([nearest]);
  for (const project of projects) {
    try {
      const config = parseTsconfig(project);
      if (createFilesMatcher({ path: project, config })(path)) return project;
      for (const each of config.references ?? []) {
        const target = resolve(dirname(project), each.path);
        projects.add(target.endsWith(".json") ? target : join(target, "tsconfig.json"));
      }
    } catch (error) {
      throw new Failure(
        `${relative(".", project)} cannot be used: ${(error as Error).message.replace(/\.$/, "")}. ` +
          `Mend it, or install the package that it extends.`,
      );
    }
  }
  return nearest;
}
