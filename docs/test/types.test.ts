// What a user's editor must infer. The fixture fails to compile if a type is wrong or too loose.
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

test("states, moves, options and results are inferred", () => {
  const program = ts.createProgram(
    [fileURLToPath(new URL("fixtures/inference.ts", import.meta.url))],
    {
      strict: true,
      skipLibCheck: true,
      module: ts.ModuleKind.NodeNext,
      target: ts.ScriptTarget.ES2022,
      types: [],
    },
  );
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), ts.createCompilerHost({}))).toBe(
    "",
  );
});
