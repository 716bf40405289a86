import { defineGame, defineSpec, type Game, type GameSpec } from '@turnwise/core';
import type { OptionValues } from '../command-line/command';
import type { gameOptions } from '../command-line/shared-options';
import { bundledGames } from './bundled';
import { type Params, withSettings } from './settings';

/** Loads a bundled game, a file or a package. A bare spec becomes a game with no parameters. */
export async function loadGame(source: string): Promise<Game> {
  if (Object.hasOwn(bundledGames, source)) return (await bundledGames[source]()).default as Game;
  const { loadExport } = await import('./module');
  const found = await loadExport(source, {
    what: 'game',
    names: Object.keys(bundledGames),
    fits: (value): value is Game | GameSpec => isGame(value) || isSpec(value),
    example: 'export default defineSpec({ … }), or defineGame({ … })',
  });
  if (isGame(found)) return found;
  const spec = defineSpec(found);
  return defineGame({ name: source, spec: () => spec }) as Game;
}

/** The parameters that `--params` and then `--set` give. `game.spec` validates them. */
export async function loadParams(game: Game, options: OptionValues<typeof gameOptions>): Promise<Params> {
  const fromFile = options.params ? await (await import('./data-file')).readDataFile(options.params) : {};
  return withSettings(game, fromFile, options.set ?? []);
}

/** Loads a game, and builds its rules from the parameters on the command line. */
export async function loadSpec(source: string, options: OptionValues<typeof gameOptions>): Promise<GameSpec> {
  const game = await loadGame(source);
  return game.spec(await loadParams(game, options));
}

function isGame(value: unknown): value is Game {
  return typeof (value as Game | undefined)?.spec === 'function';
}

function isSpec(value: unknown): value is GameSpec {
  return typeof value === 'object' && value !== null && 'state' in value && ('actions' in value || 'start' in value);
}
