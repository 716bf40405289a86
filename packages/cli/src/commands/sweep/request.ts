// What sweep and tune both read from the command line.
import { isDeepStrictEqual } from 'node:util';
import { TurnwiseError } from '@turnwise/core';
import { parsePath } from '@turnwise/core/internal';
import { type Axis, type Measure, parseAxis, type SweepOptions, sweepSize } from '@turnwise/workbench';
import { flagOf, type OptionValues } from '../../command-line/command';
import { type gameOptions, playerOptions } from '../../command-line/shared-options';
import { UsageError } from '../../errors';
import { loadSolveOptions } from '../../load/engine';
import type { pointOptions } from '../options';
import { type Lineup, loadLineup, measure, type Status } from '../simulate/players';

export type PointOptions = OptionValues<typeof pointOptions>;

/** A point's measurement, with how many games its player practised. */
export type Practised = ReturnType<Measure> & { readonly practised?: number };
/** Measures after so many games of practice. */
type MeasureAfter = (games: number | undefined) => (...point: Parameters<Measure>) => Practised;

export function readAxes({ vary, set = [] }: OptionValues<typeof gameOptions> & { vary?: string[] }): Axis[] {
  if (!vary) throw new UsageError('Say what to vary, as in: --vary maxHp=20..100:5');
  let axes: Axis[];
  try {
    axes = vary.map(parseAxis);
    sweepSize(axes);
  } catch (error) {
    throw error instanceof TurnwiseError ? new UsageError(error.message) : error;
  }
  const fixed = axes.find(({ key }) => set.some(({ path }) => isDeepStrictEqual(path, parsePath(key))));
  if (fixed) throw new UsageError(`Parameter ${fixed.key} is both set and varied. Keep one.`);
  return axes;
}

/** How each point is solved or, with `--simulate`, who is measured there. */
export async function loadMethod(
  options: PointOptions,
  status?: Status,
): Promise<{ method: SweepOptions; lineup?: Lineup; measureAfter?: MeasureAfter }> {
  const solving = await loadSolveOptions(options);
  if (!options.simulate) {
    const stray = Object.keys(playerOptions).find((key) => options[key as keyof PointOptions] !== undefined);
    if (stray) throw new UsageError(`${flagOf(stray)} is for measured values. Add --simulate.`);
    return { method: solving };
  }
  if (options.engine) throw new UsageError('--engine does not go with --simulate. Keep one.');
  const lineup = await loadLineup(options);
  const { hints } = solving;
  const measureAfter: MeasureAfter = (games) => (spec, asked) => {
    const found = measure(spec, { ...lineup, options: { ...lineup.options, games } }, { ...asked, hints }, status);
    const { player, opponent = found.opponent && 'itself' } = lineup.names;
    return { ...found, players: { player, opponent } };
  };
  return { method: { ...solving, measure: measureAfter(options.games) }, lineup, measureAfter };
}
