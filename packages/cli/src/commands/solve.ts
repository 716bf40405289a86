import {
  type BestMove,
  type GameSpec,
  type Policy,
  play,
  type Result,
  type State,
  type Step,
  solve,
  typicalLine,
} from '@turnwise/core';
import {
  confirmationOf,
  hasLuck,
  hasRounds,
  outlineOf,
  rollOpening,
  showNumber,
  stepsOfPlan,
} from '@turnwise/core/internal';
import type { OptionValues } from '../command-line/command';
import { EXIT_FOR } from '../errors';
import { loadSolveOptions } from '../load/engine';
import { loadQuestion } from '../load/question';
import { piecesOfJson } from '../terminal/json';
import { showLine } from '../terminal/line';
import { print, write } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { showMixes } from '../terminal/round';
import { showFooter, showVerdict } from '../terminal/verdict';
import { withThreads } from '../threads/crew';
import type { solveOptions } from './options';

const MOST_TURNS_SHOWN = 100;
const ENDINGS = { won: 'This line wins.', lost: 'This line loses.', ended: 'The game ends there.' };

export async function run([source]: string[], options: OptionValues<typeof solveOptions>): Promise<number> {
  const { spec, asked, recipe } = await loadQuestion(source, options);
  const { from } = asked;
  const searchOptions = { ...(await loadSolveOptions(options)), from };
  const result = await withThreads(spec, recipe, { threads: options.threads, maxMemory: searchOptions.maxMemory }, () =>
    withProgress((onProgress) => solve(spec, { ...searchOptions, onProgress }), spec),
  );

  // All is worked out before anything is printed, so that no verdict stands above an error.
  if (options.json) {
    const line = result.policy && sampleLine(spec, result.policy, from).steps;
    const facts = { ...result, typicalLine: line, confirmation: confirmationOf(result) };
    // The plan is replayed twice, so that none of it has to be held.
    outlineOf(result);
    for (const piece of piecesOfJson(facts, 'plan', stepsOfPlan(result))) write(piece);
  } else {
    const line = showPlay(spec, result, from);
    const parts = [
      showVerdict(spec, result, from),
      line,
      result.status === 'stopped' && showOtherWay(spec),
      showConfirmed(result) + showFooter(result.stats),
    ];
    print(parts.filter(Boolean).join('\n\n'));
  }
  return EXIT_FOR[result.status];
}

function showOtherWay(spec: GameSpec): string {
  return hasRounds(spec)
    ? 'To measure a strategy of your own, run turnwise simulate with --strategy.'
    : 'For good play with no proof, run turnwise simulate: it learns the game, and measures the result.';
}

function showConfirmed(result: Result): string {
  const { status, message } = confirmationOf(result);
  return status === 'confirmed' ? `${message}\n` : '';
}

function showPlay(spec: GameSpec, result: Result, from?: State): string | undefined {
  const { status, policy } = result;
  if (policy) return showPolicy(spec, policy, status === 'solved', from);
  const plan = stepsOfPlan(result);
  return plan && showLine(spec, play(spec).openings(from)[0].state, plan);
}

function showPolicy(spec: GameSpec, policy: Policy, isProven: boolean, from?: State): string {
  const { start, steps } = sampleLine(spec, policy, from);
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
    ending ? ENDINGS[ending] : 'The line is shown up to here.',
  ].join('\n\n');
}

/** The first turns of a policy's typical line, each with what best play is worth before it. */
function sampleLine(
  spec: GameSpec,
  policy: Policy,
  first?: State,
): { start: State; steps: (Step & Pick<BestMove, 'value' | 'mix' | 'opponentMix'>)[] } {
  let start = rollOpening(spec, first, 0).state;
  const steps = [];
  for (const { from, step } of typicalLine(spec, policy, first)) {
    if (steps.length === 0) start = from;
    const { value = Number.NaN, mix, opponentMix } = policy(from) ?? {};
    if (steps.push({ ...step, value, mix, opponentMix }) === MOST_TURNS_SHOWN) break;
  }
  return { start, steps };
}
