import { savePlayer } from '@turnwise/players';
import { withoutMoves } from '@turnwise/players/internal';
import type { OptionValues } from '../../command-line/command';
import { EXIT, UsageError } from '../../errors';
import { playerFileWriter } from '../../load/player-file';
import { loadQuestion } from '../../load/question';
import { print, printJson } from '../../terminal/output';
import { withStatus } from '../../terminal/progress';
import { withThreads } from '../../threads/pool';
import type { simulateOptions } from '../options';
import { type Lineup, loadLineup, measure } from './players';
import { showSimulation } from './text';

export async function run([source]: string[], options: OptionValues<typeof simulateOptions>): Promise<number> {
  const lineup = { ...(await loadLineup(options)), keep: saverFor(options) };
  const { spec, asked, gameSource } = await loadQuestion(source, options);
  const { without, track } = options;
  const questions = { track, choices: true };
  const result = await withThreads({ ...gameSource, without }, { threads: options.threads }, (threaded) =>
    withStatus((status) =>
      measure(withoutMoves(spec, without), lineup, { ...asked, ...threaded, ...questions }, status),
    ),
  );
  if (options.json) printJson({ players: lineup.names, ...result });
  else print(showSimulation(result, lineup.names));
  return result.status === 'stopped' ? EXIT.stopped : EXIT.ok;
}

function saverFor({ save, strategy = 'bot', without }: OptionValues<typeof simulateOptions>): Lineup['keep'] {
  if (save === undefined) return undefined;
  if (strategy !== 'bot' && strategy !== 'learn')
    throw new UsageError('--save is for the player bot or learn. To save best play, run turnwise solve --save.');
  if (without) throw new UsageError('--save keeps a player for the whole game. Drop --without.');
  const write = playerFileWriter(save);
  return (player) => write(savePlayer(player));
}
