// Results in words.
import type { GameSpec, Result, Stats, StopReason, UnsolvableReason } from '@turnwise/core';
import { colors, safeText, showBytes, showCount, showNumber, showPercent, showTime, showWhole } from './text';

const WHY_UNSOLVABLE: Record<UnsolvableReason, string> = {
  'no-win': 'no line of play wins.',
  'no-certain-win': "no play avoids defeat for certain. For the best odds, set objective: 'winChance'.",
  'no-forced-win': 'the opponent can always prevent a win.',
};

const WHY_STOPPED: Record<StopReason, string> = {
  states: 'the search met its limit on states (--max-states)',
  memory: 'the search met its limit on memory (--max-memory)',
  time: 'the search ran out of time (--time-limit)',
  aborted: 'the search was interrupted',
  incomplete: 'the engine gave up (--engine)',
};

/** Why a search stopped, with the option that governs it. */
export function whyStopped(reason: StopReason): string {
  return WHY_STOPPED[reason];
}

export function showStopped(reason: StopReason): string {
  return `${colors.yellow(colors.bold('Stopped:'))} ${whyStopped(reason)}.`;
}

/** What a search proved, in a sentence or two. */
export function showVerdict(spec: GameSpec, result: Result): string {
  if (result.status === 'solved') return `${colors.green(colors.bold('Solved:'))} ${showOptimum(spec, result)}.`;
  if (result.status === 'unsolvable')
    return `${colors.red(colors.bold('Unsolvable:'))} ${whyUnsolvable(spec, result.reason)}`;
  const { reason, provenBound, bestCost } = result;
  const known = [
    bestCost !== undefined && `The best win so far costs ${showNumber(bestCost)}; a better one may exist.`,
    (spec.objective ?? 'minCost') === 'minCost' &&
      provenBound > 0 &&
      `No win costs less than ${showNumber(provenBound)}.`,
  ];
  const facts = known.filter(Boolean).join(' ') || 'Nothing is proven.';
  return `${showStopped(reason)}\n${facts}`;
}

function whyUnsolvable(spec: GameSpec, reason: UnsolvableReason): string {
  // A game played for score need not be won, only finished.
  const isForScore = spec.objective === 'maxScore' && reason !== 'no-certain-win';
  return isForScore ? 'no play can be sure to finish the game without losing.' : WHY_UNSOLVABLE[reason];
}

function showOptimum(spec: GameSpec, { value, plan }: Result & { status: 'solved' }): string {
  const against = spec.isOpponentTurn ? ' against the best opponent' : '';
  const expected = spec.chance ? 'expected ' : '';
  const amount = showNumber(value);
  if (spec.objective === 'winChance') return `the best chance to win${against} is ${amount} (${showPercent(value)})`;
  if (spec.objective === 'maxScore') return `the best ${expected}score${against} is ${amount}`;
  if (!plan) return `the least ${expected}cost of a win${against} is ${amount}`;
  const turns = showCount(plan.length, 'turn');
  return plan.every((step) => step.cost === 1)
    ? `the best win takes ${turns}`
    : `the best win costs ${amount}, in ${turns}`;
}

/** What a search cost, on one line. */
export function showStats({ engine, stored, expanded, bytes, ms }: Stats): string {
  const states = `${showCount(expanded, 'state')} expanded, ${showWhole(stored)} stored`;
  return `${safeText(engine)}: ${states}, ${showBytes(bytes)}, ${showTime(ms)}`;
}
