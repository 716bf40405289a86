import { check, formatCheck } from '@turnwise/workbench';
import type { OptionValues } from '../command-line/command';
import { limitsOf } from '../command-line/shared-options';
import { EXIT } from '../errors';
import { loadSpec } from '../load/game';
import { loadFrom } from '../load/position';
import { print, printJson } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { safeLines } from '../terminal/text';
import type { checkOptions } from './options';

const EXIT_FOR = { passed: EXIT.ok, failed: EXIT.error, partial: EXIT.stopped };

export async function run([source]: string[], options: OptionValues<typeof checkOptions>): Promise<number> {
  const spec = await loadSpec(source, options);
  const from = await loadFrom(spec, options);
  const report = withProgress((onProgress) => check(spec, { ...limitsOf(options), from, onProgress }));
  if (options.json) printJson(report);
  else print(safeLines(formatCheck(report)));
  return EXIT_FOR[report.status];
}
