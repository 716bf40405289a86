import { confirmationOf, hasRounds, isAdvice, nextStepOf, showStats, verdictOf } from '@turnwise/core/internal';
import { choicesByKnowledge, showSecretWorth } from '@turnwise/workbench/internal';
import { type GameSpec, type Outcome, play, type Result, solve, typicalLine } from 'turnwise';
import { number } from '../ui/words';
import { bracketWatcher } from './bracket';
import { engineOf, specOf } from './game';
import { gradeOf, hintsOf, TESTER } from './grade';
import { onProgress as keepAlive } from './progress';
import type { Setup } from './protocol';
import { remember } from './remember';
import { mixesOf, momentOf } from './views';

const MOST_TURNS_SHOWN = 1000;
const MOST_CHOICES = 24;
const WAYS = { simulate: 'open the Simulate tab', explain: 'open the Balance tab' };

export const bestPlay = remember((setup: Setup & { timeLimit: number | undefined }) => {
  const { hints, timeLimit } = setup;
  const spec = specOf(setup);
  const { onProgress, read, chart } = bracketWatcher(spec, hints ? hintsOf(spec) : []);
  const result = solve(spec, { engine: engineOf(setup), hints, timeLimit, onProgress });
  const isStopped = result.status === 'stopped';
  if (isStopped) read({ ...result, ...result.stats });

  const { grade, headline, details } = verdictOf(spec, result, { tester: TESTER });
  const confirmation = confirmationOf(result);
  const line = spec.view || (isStopped && !result.plan) || !isAdvice(spec, result) ? [] : lineOf(spec, result);
  return {
    grade: gradeOf(result),
    headline: `${grade}: ${headline}`,
    details,
    notes: [
      spec.view ? showSecretWorth(spec, result, { timeLimit, onProgress: keepAlive }) : '',
      confirmation.status === 'confirmed' ? confirmation.message : '',
      `${showStats(result.stats)}.`,
      isStopped && line.length > 0 ? 'Below is the best plan so far.' : '',
      isStopped && result.reason !== 'tolerance' ? nextStepOf(spec, result, WAYS) : '',
      result.policy && !result.plan && line.length > 0
        ? 'Below is one typical game. The By hand tab has the best move in any state.'
        : '',
      line.length > MOST_TURNS_SHOWN ? `Only the first ${number(MOST_TURNS_SHOWN)} turns are shown.` : '',
    ].join(' '),
    chart: isStopped ? chart() : undefined,
    choices: spec.view && result.policy && choicesByKnowledge(spec, result.policy, MOST_CHOICES).choices,
    mixes: line.map(({ state }) => (hasRounds(spec) ? mixesOf(result.policy?.(state)) : undefined)),
    line: line.map((outcome, turn) => momentOf(spec, outcome, line[turn - 1]?.state)),
  };
});

/** The start, and then each turn of the plan or of a typical game. */
function lineOf(spec: GameSpec, { plan, policy }: Result): Outcome[] {
  if (plan) return [play(spec).openings()[0], ...plan.slice(0, MOST_TURNS_SHOWN)];
  const line: Outcome[] = [];
  for (const { from, step } of policy ? typicalLine(spec, policy) : []) {
    if (line.length === 0) line.push({ state: from, ending: undefined, probability: 1, gain: 0 });
    if (line.push(step) > MOST_TURNS_SHOWN) break;
  }
  return line;
}
