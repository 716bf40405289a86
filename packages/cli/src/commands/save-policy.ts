import type { GameSpec, Result } from '@turnwise/core';
import { rulesWithView } from '@turnwise/core/internal';
import { savePlayer } from '@turnwise/players';
import type { OptionValues } from '../command-line/command';
import { limitsOf } from '../command-line/shared-options';
import { InputError, UsageError } from '../errors';
import { playerFileWriter } from '../load/player-file';
import type { solveOptions } from './options';

/** Call before the search. It returns what writes the result's policy to the file of `--save`. */
export function policySaver(spec: GameSpec, options: OptionValues<typeof solveOptions>): (result: Result) => void {
  const write = playerFileWriter(options.save as string);
  const advice = 'To save a bot, run turnwise simulate --save.';
  if (spec.view) throw new UsageError(`A policy for a game with a view cannot be saved. ${advice}`);
  if (!rulesWithView(spec).needsPolicy)
    throw new UsageError(`This game has a plan and no policy, and --json prints that. ${advice}`);
  return ({ status, policy }) => {
    if (status !== 'solved') throw new InputError(`Nothing was saved, because the result is ${status}. ${advice}`);
    write(savePlayer(policy, { ...limitsOf(options), reach: options.reach }));
  };
}
