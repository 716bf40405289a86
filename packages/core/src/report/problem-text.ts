// False hints and faulty rules, in words.
import type { Problem, Witness } from '../audit/hints/report';
import { showMoves } from '../spec/errors';
import type { Objective } from '../spec/game-spec';
import { showNumber } from '../spec/sentences';
import { showValue } from '../spec/show';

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
