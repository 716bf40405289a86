import type { GameSpec } from '@turnwise/core';
import { showProgress } from '@turnwise/core/internal';
import { type Tuning, tune } from '@turnwise/workbench';
import type { OptionValues } from '../command-line/command';
import { EXIT, UsageError } from '../errors';
import { loadGame, loadParams } from '../load/game';
import { loadPosition } from '../load/position';
import { print, printJson } from '../terminal/output';
import { withStatus } from '../terminal/progress';
import { safeText } from '../terminal/text';
import { showTuned } from '../terminal/verdict';
import type { tuneOptions } from './options';
import type { Status } from './simulate/players';
import { loadMethod, type Practised, readAxes } from './sweep/request';
import { sweepTable } from './sweep/table';

const EXIT_CODES: Record<Tuning['status'], number> = {
  met: EXIT.ok,
  crossed: EXIT.ok,
  'not-crossed': EXIT.unsolvable,
  stopped: EXIT.stopped,
};

/** Where the answer rests on a player that is still learning, that one gets twice the practice, at most so often. */
const MOST_RETRIES = 3;

export async function run([source]: string[], options: OptionValues<typeof tuneOptions>): Promise<number> {
  const { target } = options;
  const [axis, another] = readAxes(options);
  if (another) throw new UsageError('tune varies one parameter. Fix the others with --set, or use sweep.');
  if (target === undefined) throw new UsageError('Say what value to aim at, as in: --target 0.7');
  const game = await loadGame(source);
  const [params, from] = [await loadParams(game, options), await loadPosition(options)];
  let status: Status | undefined;
  const { method, measureAfter } = await loadMethod(options, (line) => status?.(line));
  /** By the parameter's value. A further attempt measures only those that are missing, after `practice` games. */
  const measured = new Map<unknown, Practised>();
  let value: unknown;

  const attempt = (practice: number | undefined): Tuning =>
    withStatus((show) =>
      tune(game, axis, target, {
        ...method,
        params,
        from,
        measure:
          measureAfter &&
          ((spec, asked) => {
            const found = measured.get(value) ?? measureAfter(practice)(spec as GameSpec, asked);
            measured.set(value, found);
            return found;
          }),
        onPoint(point) {
          value = point[axis.key];
          status = show && ((line) => show(`${safeText(`${axis.key}=${value}`)}  ${line}`));
        },
        onProgress: show && ((now) => status?.(`Searching: ${showProgress(now)}`)),
      }),
    );
  let tuning = attempt(options.games);
  const mayPractiseMore = options.games === undefined && options.timeLimit === undefined;
  for (let retries = mayPractiseMore ? MOST_RETRIES : 0; retries > 0; retries--) {
    const at = tuning.found[0].point[axis.key];
    const { isImproving, practised } = measured.get(at) ?? {};
    if (!isImproving || !practised) break;
    measured.delete(at);
    tuning = attempt(2 * practised);
  }
  if (options.json) printJson(tuning);
  else {
    const { head, row } = sweepTable([{ key: axis.key, values: tuning.rows.map(({ point }) => point[axis.key]) }]);
    const advice =
      tuning.status === 'stopped' && !options.simulate ? '\nRaise the limit, narrow the range, or add --simulate.' : '';
    print(`${showTuned(tuning)}${advice}\n\n${head}${tuning.rows.map(row).join('').trimEnd()}`);
  }
  return EXIT_CODES[tuning.status];
}
