import type { CheckReport, Problem, Suggestion, Witness } from '../analysis/check/report';
import type { StopReason } from '../search/stopped';
import { showMoves } from '../spec/errors';
import type { Objective } from '../spec/game-spec';
import { showList, showNumber } from '../spec/sentences';
import { showCount, showValue, showWhole } from '../spec/show';

const VALUE_WORDS: Record<Objective, { some: string; none: string }> = {
  minCost: { some: 'least cost of a win', none: 'no win is certain' },
  maxScore: { some: 'most still to gain', none: 'no ending but a loss is certain' },
  winChance: { some: 'chance of a win', none: 'no win is possible' },
};

/** What play was seen to do, and the rule that a hint has broken. */
const REFUTED: Record<'bound' | 'guarantee', Record<Objective, (worth: string) => string>> = {
  bound: {
    minCost: (worth) => `a win from there costs only ${worth}. It must never be above the true cost`,
    maxScore: (worth) => `play from there can still gain ${worth}. It must never be below the true gain`,
    winChance: (worth) => `play from there wins with chance ${worth}. It must never be below the true chance`,
  },
  guarantee: {
    minCost: (worth) => `no sure win from there costs less than ${worth}. It must never be below the true cost`,
    maxScore: (worth) => `no play from there gains more than ${worth}. It must never be above the true gain`,
    winChance: (worth) =>
      `no play from there wins with a chance above ${worth}. It must never be above the true chance`,
  },
};

/** Why a `bound` or a `guarantee` is false in a state, which it calls `place`. */
export function showRefutedEstimate(
  hint: keyof typeof REFUTED,
  objective: Objective,
  claim: number,
  truth: number,
  place = 'for A',
): string {
  return `${hint} is false. It gives ${showNumber(claim)} ${place}, but ${REFUTED[hint][objective](showNumber(truth))}.`;
}

const LIMIT_WORDS: Record<StopReason, string> = {
  states: 'the check met its limit on states',
  memory: 'the check met its memory limit',
  time: 'the check met its time limit',
  aborted: 'the check was aborted',
  incomplete: 'a cycle of rounds has states whose values could only be bracketed',
};

/** A report as plain text for people: the verdict, each counterexample, then any advice. */
export function formatCheck<S>(report: CheckReport<S>): string {
  const { problems, neverLegal, suggestions, objective } = report;
  const paragraphs = [
    verdict(report),
    ...problems.map((problem) => showProblem(problem, objective)),
    report.coverage.stoppedBy ? showCoverage(report) : [],
    neverLegal.length > 0 ? [`Never legal: ${neverLegal.join(', ')}.`] : [],
    suggestions.length > 0 ? [SUGGESTIONS_HEAD, ...suggestions.map(showSuggestion)] : [],
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}

const SUGGESTIONS_HEAD = 'These hints are not declared, but held in every state. Other parameters may break them.';

function verdict({ status, problems, hints, coverage }: CheckReport<unknown>): string[] {
  if (status === 'failed') return [`Failed: ${showCount(problems.length, 'problem')}.`];
  if (status === 'partial') return ['Partial: no problem so far, but this is not a pass.'];
  const claims = hints.length > 0 ? `${showList(hints)} ${hints.length > 1 ? 'hold' : 'holds'}` : 'there are no hints';
  return [
    `Passed in ${coverage.states === 1 ? 'the' : 'all'} ${showCount(coverage.states, 'state')}: the rules are pure, fields stay in range, and ${claims}.`,
  ];
}

/** A problem's message, and then its witnesses, a line at a time. */
export function showProblem({ kind, message, witnesses }: Problem<unknown>, objective: Objective): string[] {
  return [
    message,
    ...witnesses.flatMap((witness, at) => showWitness(kind === 'rule' ? 'In state' : 'AB'[at], witness, objective)),
  ];
}

function showWitness(
  name: string,
  { state, rendered, moves, value }: Witness<unknown>,
  objective: Objective,
): string[] {
  const { some, none } = VALUE_WORDS[objective];
  const details = [
    ...(rendered?.split('\n') ?? []),
    ...(moves ? [`moves: ${showMoves(moves)}`] : []),
    ...(value === undefined ? [] : [value === null ? none : `${some}: ${showNumber(value)}`]),
  ];
  return [`  ${name}: ${showValue(state)}`, ...details.map((line) => `     ${line}`)];
}

function showCoverage({ hints, coverage }: CheckReport<unknown>): string[] {
  const { states, allFound, ranges, purity, stoppedBy = 'incomplete' } = coverage;
  const untested = hints.filter((hint) => !coverage.hints.includes(hint));
  return [
    `Not everything was covered, because ${LIMIT_WORDS[stoppedBy]}.`,
    `  Found ${allFound ? `all ${showCount(states, 'state')}` : `${showCount(states, 'state')}, and there may be more`}.`,
    `  Tested ranges in ${showCount(ranges, 'state')}, and purity in ${showCount(purity, 'state')}.`,
    ...(coverage.hints.length > 0 ? [`  Tested ${showList(coverage.hints)} in every state.`] : []),
    ...(untested.length > 0 ? [`  Could not test ${showList(untested)} in full.`] : []),
    'Raise the limit, or check the game with smaller parameters.',
  ];
}

function showSuggestion({ field, prefer, stored, saved }: Suggestion): string {
  return `  prefer: '${prefer}' on ${field} would save ${saved > 0 ? showWhole(saved) : 'none'} of ${showCount(stored, 'stored state')}.`;
}
