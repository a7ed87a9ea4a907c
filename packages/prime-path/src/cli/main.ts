import { runCommand } from "@statespace/shell/run-command";

async function main([command, ...rest]: string[]): Promise<void> {
  // A contest's run is mostly start-up, and loading the parser would add a third to it.
  const isPlainJudge = command === "judge" && rest.length <= 1 && !rest[0]?.startsWith("-");
  if (isPlainJudge || (command === undefined && !process.stdin.isTTY))
    return (await import("./judge/judge.js")).judge(rest[0]);
  return (await import("./program.js")).runProgram();
}

void runCommand("prime-path", () => main(process.argv.slice(2)));
