import type { GameSpec } from '@turnwise/core';
import type { BotOptions, MixedStrategy } from '@turnwise/players';
import { InputError } from '../errors';
import { chooseExport, importSource } from './module';
import { isPlayerFile, readPlayerFile } from './player-file';

/** Makes a strategy for one game. */
export type StrategyMaker = (spec: GameSpec, options: BotOptions) => MixedStrategy;

/** What a file plays by. */
export interface StrategyFile {
  readonly make: StrategyMaker;
  /** The options of the command that it makes use of. */
  readonly takes: readonly string[];
}

const isFunction = (value: unknown): value is MixedStrategy => typeof value === 'function';

/** Loads a file's default strategy, its `player`, or a saved player. `names` are the built-in players that the user may have meant. */
export async function loadStrategy(file: string, names?: readonly string[]): Promise<StrategyFile> {
  if (isPlayerFile(file)) return readPlayerFile(file);
  const example = "export default (s) => (s.hp < 10 ? 'heal' : 'strike')";
  const wanted = { what: 'strategy', names, fits: isFunction, example };
  const exported = await importSource(file, wanted);
  if (isFunction(exported.default) || !isFunction(exported.player)) {
    const strategy = chooseExport(file, exported, wanted);
    return { make: () => strategy, takes: [] };
  }
  const make: StrategyMaker = (spec, options) => {
    const strategy = (exported.player as StrategyMaker)(spec, options);
    if (isFunction(strategy)) return strategy;
    throw new InputError(
      `The export player of ${file} must be (spec, options) => strategy. If it is a strategy itself, make it the default export.`,
    );
  };
  return { make, takes: ['games', 'effort'] };
}
