import { confirmHints, type GameSpec, type Outcome, play, type Result, solve, typicalLine } from 'turnwise';
import { count, number, percent } from '../ui/words';
import { engineOf, specOf } from './game';
import { onProgress } from './progress';
import type { Setup } from './protocol';
import { remember } from './remember';
import { momentOf } from './views';

const MOST_TURNS_SHOWN = 1000;

const WHY_UNSOLVABLE = {
  'no-win': 'no line of play wins',
  'no-certain-win': "a win takes luck. For the best odds, set objective: 'winChance'",
  'no-forced-win': 'the opponent can always prevent a win',
};

export const bestPlay = remember((setup: Setup) => {
  const spec = specOf(setup);
  const result = solve(spec, { engine: engineOf(setup), hints: setup.hints, onProgress });
  const hints = confirmHints(spec, result);
  if (hints.status === 'contradicted') throw new Error(`${hints.message} The Check tab shows where it fails.`);

  const { status, stats } = result;
  const line = lineOf(spec, result);
  return {
    status,
    verdict: verdictOf(spec, result),
    notes: [
      `${stats.engine} expanded ${count(stats.expanded, 'state')}${stats.ms < 500 ? '' : ` in ${(stats.ms / 1000).toFixed(1)} s`}.`,
      hints.status === 'no-hints' ? '' : hints.message,
      result.policy ? 'Below is one typical game. The By hand tab has the best move in any state.' : '',
      line.length > MOST_TURNS_SHOWN ? `Only the first ${number(MOST_TURNS_SHOWN)} turns are shown.` : '',
    ].join(' '),
    line: line.map((outcome) => momentOf(spec, outcome)),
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

function verdictOf(spec: GameSpec, result: Result): string {
  if (result.status === 'unsolvable') return `Unsolvable: ${WHY_UNSOLVABLE[result.reason]}.`;
  if (result.status === 'stopped') {
    const best = result.bestCost === undefined ? '' : ` The best win so far costs ${number(result.bestCost)}.`;
    return `Stopped at the limit on ${result.reason}, without a proof.${best}`;
  }
  const { value, plan } = result;
  const expected = spec.chance ? 'expected ' : '';
  if (spec.objective === 'winChance') return `Solved: the best chance to win is ${percent(value, 4)}.`;
  if (spec.objective === 'maxScore') return `Solved: the best ${expected}score is ${number(value)}.`;
  if (plan?.every(({ cost }) => cost === 1)) return `Solved: the best win takes ${count(value, 'turn')}.`;
  return `Solved: the least ${expected}cost of a win is ${number(value)}.`;
}
