import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import { moveNamed } from '@turnwise/core/internal';
import { analyse } from '@turnwise/workbench';
import { Coach, PROVING_MS } from '@turnwise/workbench/internal';
import type { OptionValues } from '../../command-line/command';
import { EXIT, InputError, UsageError } from '../../errors';
import { loadQuestion } from '../../load/question';
import { canRedraw, isStdoutClosed, isTerminal, print, STDIN, STDOUT } from '../../terminal/output';
import { safeText } from '../../terminal/text';
import type { playOptions } from '../options';
import { BlindSession } from './blind-session';
import { menuOf } from './menu';
import { type PlayedByHand, Session } from './session';

/** A game may have no end of states, and should be playable all the same. */
const DEFAULT_TIME_LIMIT = 3000;

export async function run([source]: string[], options: OptionValues<typeof playOptions>): Promise<number> {
  const { spec, asked } = await loadQuestion(source, options);
  const limits = { ...asked, timeLimit: options.timeLimit ?? DEFAULT_TIME_LIMIT };
  const seed = options.seed ?? randomUUID();
  if (spec.view && options.bothSides) throw new UsageError('--both-sides would show you both views. Add --face-up.');
  const session = spec.view
    ? new BlindSession(spec, seed, asked.from)
    : new Session(spec, {
        seed,
        from: asked.from,
        bothSides: options.bothSides ?? false,
        adviser: new Coach(spec, { ...asked, timeLimit: options.timeLimit ?? PROVING_MS }, analyse(spec, limits)),
      });
  print(session.begin().join('\n'));
  const hasKeys = isTerminal(STDIN) && canRedraw(STDOUT);
  await (hasKeys ? (await import('./keys')).playByKeys(session) : playByLines(session));
  return EXIT.ok;
}

/** For a pipe or a plain terminal: one move, `undo`, `hint` or `quit` on each line. */
async function playByLines(session: PlayedByHand): Promise<void> {
  const showTurn = (): void => print(['', session.heading, ...menuOf(session.moves)].join('\n'));
  showTurn();
  let lineNumber = 0;
  for await (const line of createInterface({ input: process.stdin })) {
    if (isStdoutClosed()) break;
    lineNumber++;
    const word = line.trim();
    const { moves } = session;
    const move = (/^\d+$/.test(word) ? moves[Number(word) - 1] : undefined) ?? moveNamed(moves, word);
    if (move || word === 'u' || word === 'undo') {
      print((move ? session.move(move) : session.undo()).join('\n'));
      showTurn();
    } else if (word === 'h' || word === 'hint') {
      print(['Hint:', ...menuOf(moves, session.hints()), ...session.hintNote()].join('\n'));
    } else if (word === 'q' || word === 'quit') {
      break;
    } else if (word) {
      const valid = [...moves.map(({ label }) => label), 'undo', 'hint', 'quit'].join(', ');
      const problem = `${JSON.stringify(word)} is not a legal move. Give a move's number, or one of: ${valid}.`;
      // A script's later moves were meant for another state.
      if (!isTerminal(STDIN)) throw new InputError(`Line ${lineNumber}: ${problem}`);
      print(safeText(problem));
    }
  }
  process.stdin.destroy();
}
