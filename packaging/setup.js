// Installs and builds, but skips each step if nothing that it reads or writes has changed since the
// last set-up. It is plain JavaScript with no dependencies, since it runs before both steps.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { chdir, exit } from "node:process";
import { fileURLToPath } from "node:url";

chdir(join(dirname(fileURLToPath(import.meta.url)), ".."));

const RECORDS = "node_modules/.cache/setup";

const within = (folder, recursive = false) =>
  existsSync(folder) ? readdirSync(folder, { recursive }).map((name) => join(folder, name)) : [];
const workspaces = [...within("."), ...within("packages")].filter((folder) =>
  existsSync(join(folder, "package.json")),
);
const named = (pattern) =>
  [".", ...workspaces].flatMap((folder) => within(folder)).filter((file) => pattern.test(file));
const trees = (name) => workspaces.flatMap((folder) => within(join(folder, name), true));

/** The time of each file's last change. Unlike the time of modification, no copy or move keeps it. */
function changeTimes(paths) {
  return Object.fromEntries(
    paths.flatMap((path) => {
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats?.isFile() ? [[path, stats.ctimeMs]] : [];
    }),
  );
}

/** Calls `act` with the files that have changed since it last succeeded, if there are any. */
function step(name, inputs, outputs, act) {
  const record = join(RECORDS, `${name}.json`);
  const isRecorded = existsSync(record);
  const before = isRecorded ? JSON.parse(readFileSync(record, "utf8")) : {};
  // Inputs are read first, so that an edit made during the step counts next time.
  const read = changeTimes(inputs);
  const now = { ...read, ...outputs() };
  const changed = Object.keys({ ...before, ...now }).filter((file) => before[file] !== now[file]);
  if (changed.length === 0) return;
  act(changed, isRecorded ? statSync(record).mtimeMs : undefined);
  mkdirSync(RECORDS, { recursive: true });
  writeFileSync(record, JSON.stringify({ ...read, ...outputs() }));
}

function npmRun(script) {
  try {
    execSync(`npm run --loglevel=warn ${script}`, { stdio: "inherit" });
  } catch (error) {
    exit(error.status ?? 1);
  }
}

const manifests = named(/(package\.json|pnpm-[\w-]+\.yaml|\.npmrc)$/);
// Installed files are shared with pnpm's store, where their times change, so only presence counts.
const installed = () =>
  Object.fromEntries(
    [".", ...workspaces]
      .flatMap((folder) => within(join(folder, "node_modules")))
      .flatMap((path) => (basename(path).startsWith("@") ? within(path) : path))
      .filter((path) => existsSync(join(path, "package.json")))
      .map((path) => [path, true]),
  );

step("install", manifests, installed, () => npmRun("deps"));

const sources = [...manifests, ...named(/tsconfig[\w.]*\.json$/), ...trees("src")];
step(
  "build",
  sources,
  () => changeTimes(trees("dist")),
  (changed, builtAt) => {
    // TypeScript notices only what was modified after its last build, and no file that is gone.
    const isHidden = (file) => !existsSync(file) || statSync(file).mtimeMs < builtAt;
    npmRun(builtAt !== undefined && changed.some(isHidden) ? "rebuild" : "build");
  },
);
