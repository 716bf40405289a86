import type { AnalysisOptions, GameSpec } from '@turnwise/core';
import type { OptionValues } from '../command-line/command';
import {
  type fromOption,
  type gameOptions,
  type hintOptions,
  hintsOf,
  type limitOptions,
  limitsOf,
} from '../command-line/shared-options';
import type { GameSource } from '../threads/protocol';
import { loadGame, loadParams } from './game';
import { loadFrom } from './position';

type QuestionFlags = OptionValues<typeof gameOptions & typeof fromOption & typeof hintOptions & typeof limitOptions>;

/** A game's rules, with the position, hints and limits on the command line, as every analysis takes them. */
export async function loadQuestion(
  source: string,
  options: QuestionFlags,
): Promise<{ spec: GameSpec; asked: AnalysisOptions; gameSource: GameSource }> {
  const hints = hintsOf(options);
  const game = await loadGame(source);
  const params = await loadParams(game, options);
  const { faceUp } = options;
  const spec = faceUp ? { ...game.spec(params), view: undefined } : game.spec(params);
  return {
    spec,
    asked: { ...limitsOf(options), hints, from: await loadFrom(spec, options) },
    gameSource: { source, params, faceUp },
  };
}
