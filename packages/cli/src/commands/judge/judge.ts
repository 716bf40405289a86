import {
  type Game,
  type JudgeFormat,
  type SolveOptions,
  type StopReason,
  sharedAudit,
  showValue,
  solve,
  TurnwiseError,
} from '@turnwise/core';
import { completeState } from '@turnwise/core/internal';
import { safeText } from '@turnwise/workbench/internal';
import type { OptionValues } from '../../command-line/command';
import { EXIT } from '../../errors';
import { loadSolveOptions } from '../../load/engine';
import { loadGame } from '../../load/game';
import { loadPosition } from '../../load/position';
import { type Params, type Setting, withSettings } from '../../load/settings';
import { isTerminal, printError, STDIN } from '../../terminal/output';
import type { judgeOptions } from '../options';
import { Answers } from './answers';
import { chunksOf, withPlainSpaces } from './chunks';
import { NumberReader } from './reader';

export async function run([source, path]: string[], options: OptionValues<typeof judgeOptions>): Promise<number> {
  const game = await loadGame(source);
  const format = game.judge;
  if (!format)
    throw new TurnwiseError(`${source} has no judge format. Give defineGame a judge, or use turnwise solve.`);
  if (format.audit !== undefined && format.audit !== 'light')
    throw new TurnwiseError(
      `judge.audit of ${source} is ${showValue(format.audit)}. Make it 'light', or leave it out.`,
    );
  const solveOptions: SolveOptions = { ...(await loadSolveOptions(options)), audit: sharedAudit(format.audit) };
  const position = await loadPosition(options);
  const file = path === '-' ? undefined : path;
  const name = file ?? 'Standard input';
  if (!file && isTerminal(STDIN)) printError('Type or paste the cases, then press Ctrl-D.');

  const answers = new Answers();
  const chunks = withPlainSpaces(chunksOf(file));
  const input = new NumberReader(() => {
    // The writer may be waiting for these answers before it sends more.
    answers.deliver();
    return chunks();
  }, name);

  let stop: StopReason | undefined;
  try {
    stop = answerAll({ game, format, settings: options.set ?? [], position, solveOptions }, input, answers);
  } finally {
    answers.flush();
  }
  if (stop) {
    const { showCause } = await import('../../terminal/verdict');
    printError(`Stopped: ${caseName(answers, input)} has no answer, because ${showCause(stop)}.`);
  }
  answers.reportHints();
  if (stop) return EXIT.stopped;
  if (input.hasUnread()) printError(`The cases end on line ${input.line}. What follows it was not read.`);
  if (answers.count === 0) {
    // With no case to try it on, a misspelt setting would pass unnoticed.
    if (options.set) game.spec(withSettings(game, {}, options.set));
    printError(`${safeText(name)} holds no cases.`);
  }
  return EXIT.ok;
}

interface Judging {
  readonly game: Game;
  readonly format: JudgeFormat<Params>;
  readonly settings: readonly Setting[];
  readonly position: Params | undefined;
  readonly solveOptions: SolveOptions;
}

/** Answers each case, until the input ends or a search stops. */
function answerAll(judging: Judging, input: NumberReader, answers: Answers): StopReason | undefined {
  const { game, format, settings, position, solveOptions } = judging;
  for (const params of format.cases(input)) {
    try {
      const spec = game.spec(settings.length > 0 ? withSettings(game, params, settings) : params);
      const result = solve(spec, position ? { ...solveOptions, from: completeState(spec, position) } : solveOptions);
      if (result.status === 'stopped') return result.reason;
      if (result.assumes.length > 0) answers.restOn(result.assumes);
      answers.add(format.answer(result, answers.count + 1), result.stats.ms);
    } catch (cause) {
      if (!(cause instanceof TurnwiseError)) throw cause;
      throw new TurnwiseError(`In ${caseName(answers, input)}: ${cause.message}`, { cause });
    }
  }
}

function caseName(answers: Answers, input: NumberReader): string {
  return `case ${answers.count + 1} (up to line ${input.line})`;
}
