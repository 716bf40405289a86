import type { GameSpec, State } from '@turnwise/core';
import { completeState } from '@turnwise/core/internal';
import type { OptionValues } from '../command-line/command';
import type { fromOption } from '../command-line/shared-options';
import type { Params } from './settings';

type PositionFlags = OptionValues<typeof fromOption>;

/** The fields that `--from` gives, as JSON or in a file. For a command that builds many specs. */
export async function loadPosition({ from }: PositionFlags): Promise<Params | undefined> {
  if (from === undefined) return undefined;
  const { parseData, readDataFile } = await import('./data-file');
  return /^\s*[{[]/.test(from) ? parseData(from, '--from') : readDataFile(from);
}

/** The state that `--from` gives, with the fields that it leaves out taken from `start`. */
export async function loadFrom(spec: GameSpec, options: PositionFlags): Promise<State | undefined> {
  const position = await loadPosition(options);
  return position && completeState(spec, position);
}
