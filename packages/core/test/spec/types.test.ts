import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

test('the type checker infers what inference.ts says, and refuses what it marks', () => {
  const path = (file) => fileURLToPath(new URL(file, import.meta.url));
  const { config } = ts.readConfigFile(path('../../../../tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, path('../../../..'));
  const program = ts.createProgram([path('inference.ts')], options);
  const problems = ts.getPreEmitDiagnostics(program, program.getSourceFile(path('inference.ts')));
  expect(problems.map((problem) => ts.flattenDiagnosticMessageText(problem.messageText, '\n'))).toEqual([]);
});
