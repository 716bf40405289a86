import type { AnalysisOptions, GameSpec } from '@turnwise/core';
import { hasLuck, measureOf, restsOn, showBracket, showDifference, showTime, showWorth } from '@turnwise/core/internal';
import { type Evaluation, evaluate, explain } from '@turnwise/workbench';
import { flagOf, type OptionValues } from '../../command-line/command';
import { EXIT, EXIT_FOR, UsageError } from '../../errors';
import { loadQuestion } from '../../load/question';
import { loadStrategy } from '../../load/strategy';
import { showEndings, showTotals, showTurns } from '../../terminal/distribution';
import { print, printJson } from '../../terminal/output';
import { withProgress, withStatus } from '../../terminal/progress';
import { table } from '../../terminal/table';
import { showStopped } from '../../terminal/verdict';
import { type explainOptions, measuringOptions } from '../options';
import { showMeasuredExplanation } from './measured';
import { showExplanation } from './text';

type ExplainFlags = OptionValues<typeof explainOptions>;

export async function run([source]: string[], options: ExplainFlags): Promise<number> {
  if (options.opponent && !options.strategy) throw new UsageError('--opponent needs --strategy FILE.');
  if (options.plans && options.strategy) throw new UsageError('--plans does not go with --strategy. Keep one.');
  const isGiven = (name: string): boolean => options[name as keyof ExplainFlags] !== undefined;
  const [stray] = (options.simulate ? ['plans', 'strategy', 'hints', 'noHints'] : Object.keys(measuringOptions)).filter(
    isGiven,
  );
  if (stray) throw new UsageError(`${flagOf(stray)} ${options.simulate ? 'does not go with' : 'needs'} --simulate.`);
  const { spec, asked } = await loadQuestion(source, options);
  if (options.simulate) return runMeasured(spec, asked, options);
  if (options.strategy) return runStrategy(spec, options.strategy, asked, options);
  if (options.plans && hasLuck(spec))
    throw new UsageError(`A game with ${spec.chance ? 'dice' : 'versus'} has a policy, and no plans. Drop --plans.`);

  const { plans } = options;
  const explanation = withProgress((onProgress) => explain(spec, { ...asked, plans, onProgress }));
  if (options.json) printJson(explanation);
  else print(showExplanation(spec, explanation));
  return EXIT_FOR[explanation.status];
}

function runMeasured(
  spec: GameSpec,
  { from, maxStates, maxMemory, timeLimit }: AnalysisOptions,
  options: ExplainFlags,
): number {
  const { move: moves, track, without, runs, seed, games, effort, maxTurns } = options;
  const asked = { from, maxStates, maxMemory, timeLimit, moves, track, without, runs, seed, games, effort, maxTurns };
  const result = withStatus((status) =>
    explain(spec, { simulate: true, ...asked, onProgress: ({ task, ms }) => status?.(`${task}: ${showTime(ms)}`) }),
  );
  if (options.json) printJson(result);
  else print(showMeasuredExplanation(spec, result));
  return result.status === 'stopped' ? EXIT.stopped : EXIT.ok;
}

async function runStrategy(
  spec: GameSpec,
  file: string,
  asked: AnalysisOptions,
  options: ExplainFlags,
): Promise<number> {
  const strategy = file === 'random' ? file : (await loadStrategy(file, ['random'])).make(spec, { from: asked.from });
  const { opponent } = options;
  const result = withProgress((onProgress) => evaluate(spec, strategy, { ...asked, opponent, onProgress }));
  if (options.json) printJson(result);
  else print(showEvaluation(spec, result));
  return result.status === 'stopped' ? EXIT.stopped : EXIT.ok;
}

const OPPONENTS = {
  strategy: 'The opponent follows the strategy too. For its best reply, add --opponent best.',
  best: 'The opponent plays its best reply to the strategy.',
  mixed: 'The opponent follows the strategy where it names a move, and plays its best reply elsewhere.',
};

function showEvaluation(spec: GameSpec, evaluation: Evaluation): string {
  const { reason, value, optimum, opponent, endings, turns, assumes } = evaluation;
  const shown = (worth: number | null | undefined) => (worth === undefined ? 'unknown' : showWorth(spec, worth));
  const differs = typeof value === 'number' && typeof optimum === 'number' && shown(value) !== shown(optimum);
  const rows = [
    ['The strategy', shown(value), differs ? `(${showDifference(spec, value, optimum)})` : ''],
    ['Best play', (evaluation.bracket && showBracket(spec, evaluation.bracket)) ?? shown(optimum), ''],
  ];
  return [
    reason ? showStopped(reason, assumes, spec) : restsOn(assumes),
    table(['', measureOf(spec), ''], rows, [1]),
    opponent && OPPONENTS[opponent],
    endings && showEndings('The strategy', endings),
    turns && showTurns(turns),
    showTotals(evaluation),
  ]
    .filter(Boolean)
    .join('\n\n');
}
