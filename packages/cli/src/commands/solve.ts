import {
  type BestMove,
  type GameSpec,
  type Policy,
  play,
  type Result,
  type State,
  type Step,
  solve,
} from '@turnwise/core';
import {
  confirmationOf,
  Deadline,
  hasLuck,
  hasRounds,
  isAdvice,
  nextStepOf,
  outlineOf,
  policyUntil,
  rollOpening,
  showNumber,
  stepsOfPlan,
  timeToShow,
} from '@turnwise/core/internal';
import { typicalTurns } from '@turnwise/workbench/internal';
import type { OptionValues } from '../command-line/command';
import { EXIT_FOR, UsageError } from '../errors';
import { loadSolveOptions } from '../load/engine';
import { loadQuestion } from '../load/question';
import { piecesOfJson } from '../terminal/json';
import { showLine } from '../terminal/line';
import { print, write } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { showMixes } from '../terminal/round';
import { showFooter, showVerdict } from '../terminal/verdict';
import { withThreads } from '../threads/pool';
import type { solveOptions } from './options';

const MOST_TURNS_SHOWN = 100;
const WAYS = { simulate: 'run turnwise simulate', explain: 'run turnwise explain --simulate' };
const ENDINGS = { won: 'This line wins.', lost: 'This line loses.', ended: 'The game ends there.' };

export async function run([source]: string[], options: OptionValues<typeof solveOptions>): Promise<number> {
  const { spec, asked, gameSource } = await loadQuestion(source, options);
  const { from } = asked;
  const searchOptions = { ...(await loadSolveOptions(options)), from };
  const save = options.save === undefined ? undefined : await import('./save-policy');
  if (options.reach && !save) throw new UsageError('--reach is for --save. Add --save FILE.json.');
  const keep = save?.policySaver(spec, options);
  const started = performance.now();
  const result = await withThreads(
    gameSource,
    { threads: options.threads, maxMemory: searchOptions.maxMemory },
    (threaded) => withProgress((onProgress) => solve(spec, { ...searchOptions, ...threaded, onProgress }), spec),
  );

  keep?.(result);
  const showing = new Deadline(timeToShow(searchOptions.timeLimit, performance.now() - started));
  if (spec.view) {
    const { printHidden } = await import('./solve-hidden');
    return printHidden(spec, result, { ...searchOptions, timeLimit: showing.timeLeft }, options.json === true);
  }
  if (options.json) {
    const line = result.policy && sampleLine(spec, result.policy, from, showing).steps;
    const facts = { ...result, typicalLine: line, confirmation: confirmationOf(result) };
    // The plan is replayed twice, so that none of it has to be held, and no part of it is printed above an error.
    outlineOf(result);
    for (const piece of piecesOfJson(facts, 'plan', stepsOfPlan(result))) write(piece);
    return EXIT_FOR[result.status];
  }

  // A plan is replayed first, as that may refute its verdict. A policy's line can take long, so it comes after.
  const { status } = result;
  const isShown = isAdvice(spec, result);
  const policy = isShown ? result.policy : undefined;
  const steps = isShown && stepsOfPlan(result);
  const plan = steps && showLine(spec, play(spec).openings(from)[0].state, steps);
  print(showVerdict(spec, result.policy ? { ...result, policy: policyUntil(result.policy, showing) } : result, from));
  const parts = [
    policy ? showPolicy(spec, sampleLine(spec, policy, from, showing), status === 'solved') : plan,
    result.status === 'stopped' && nextStepOf(spec, result, WAYS),
    status === 'solved' && !isShown && 'To see how far play can get, run turnwise explain.',
    showConfirmed(result) + showFooter(result.stats),
  ];
  print(`\n${parts.filter(Boolean).join('\n\n')}`);
  return EXIT_FOR[status];
}

function showConfirmed(result: Result): string {
  const { status, message } = confirmationOf(result);
  return status === 'confirmed' ? `${message}\n` : '';
}

function showPolicy(spec: GameSpec, { start, steps, isOutOfTime }: SampleLine, isProven: boolean): string {
  if (isOutOfTime && steps.length === 0) return 'No line of play was found in time (--time-limit).';
  const values = steps.map(({ value }) => showNumber(Number.isInteger(value) ? value : Number(value.toPrecision(4))));
  const valueColumn = {
    head: 'Value',
    right: true,
    cell: (_step: unknown, _before: unknown, turn: number) => values[turn],
  };
  const title = hasRounds(spec)
    ? `Each side draws from its mix${spec.chance ? ', and dice fall' : ''}. This is a typical line.`
    : spec.chance
      ? 'Best play depends on the dice. This is a typical line.'
      : 'This is the line where both sides play best.';
  const legend = isProven
    ? `${title}\nValue is what best play is worth just before the move.`
    : `This is ${hasLuck(spec) ? 'a typical' : 'the'} line of the best play known.\nValue is what that play is proven to earn just before the move.`;
  const ending = play(spec).ending(steps.at(-1)?.state ?? start);
  const round = steps.findIndex(({ mix }) => mix);
  const when = round > 0 ? ` on turn ${round + 1} of the line below` : '';
  return [
    ...(round < 0
      ? []
      : [
          `Both sides choose at once${when}. ${isProven ? 'Best play is' : 'The best play known is'}:\n\n${showMixes(steps[round])}`,
        ]),
    legend,
    showLine(spec, start, steps, [valueColumn]),
    ending
      ? ENDINGS[ending]
      : `The line is shown up to here${isOutOfTime ? ', where time ran out (--time-limit)' : ''}.`,
  ].join('\n\n');
}

/** The first turns of a policy's typical line, each with what best play is worth before it. */
interface SampleLine {
  readonly start: State;
  readonly steps: readonly (Step & Pick<BestMove, 'value' | 'mix' | 'opponentMix'>)[];
  readonly isOutOfTime: boolean;
}

function sampleLine(spec: GameSpec, policy: Policy, first: State | undefined, deadline: Deadline): SampleLine {
  let start: State | undefined;
  const steps = [];
  for (const { from, step, best } of typicalTurns(spec, policy, first, deadline.timeLeft)) {
    start ??= from;
    const { value, mix, opponentMix } = best;
    if (steps.push({ ...step, value, mix, opponentMix }) === MOST_TURNS_SHOWN) break;
  }
  return { start: start ?? rollOpening(spec, first, 0).state, steps, isOutOfTime: deadline.aborted };
}
