import { examples, problemCommand, type AddCommand, type ProblemFlags } from "../options.js";

export interface SolveFlags extends ProblemFlags {
  strategy?: string;
}

export interface DrawFlags extends SolveFlags {
  out: string;
  maxStates: number;
}

const STRATEGY = "a built-in strategy such as bfs, idaStar or beam, or one that the file lists";

export const addInit: AddCommand = (program) =>
  program
    .command("init")
    .description("write a problem file to start from")
    .argument("[FILE]", "a new .ts or .js file", "problem.ts")
    .option("--json", "print the file's name as JSON")
    .addHelpText("after", examples("init", "init puzzle.js"))
    .action(async (file: string, flags: { json?: boolean }) =>
      (await import("./init.js")).init(file, flags),
    );

export const addSolve: AddCommand = (program, words) =>
  problemCommand(program, "solve", "find a path, and print its moves and its cost")
    .option("--strategy <NAME>", `${STRATEGY} (default: aStar)`)
    .addHelpText("after", examples("solve problem.ts", "solve problem.ts --strategy bfs --json"))
    .action(async (file: string, flags: SolveFlags) =>
      (await import("./solve.js")).solve(file, words, flags),
    );

export const addCheck: AddCommand = (program, words) =>
  problemCommand(program, "check", "look for faults in the space, such as a heuristic too high")
    .addHelpText("after", examples("check problem.ts", "check problem.ts --timeout 60"))
    .action(async (file: string, flags: ProblemFlags) =>
      (await import("./check.js")).check(file, words, flags),
    );
