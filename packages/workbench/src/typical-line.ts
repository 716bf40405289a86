import type { BestMove, GameSpec, Outcome, Policy, State, Step } from '@turnwise/core';
import {
  Deadline,
  type MoveRef,
  outcomesOf,
  policyUntil,
  type Rules,
  rulesOf,
  someOpenings,
  stateText,
  stepOf,
} from '@turnwise/core/internal';
import { type EndingShares, typicalSample } from './typical/sample';
import { seededGame } from './typical/seeded-game';

/** A move of a line, and the state in which it is made. */
export interface LineStep<S = State> {
  /** The state before the move. */
  readonly from: S;
  /** The move, and what came of it. */
  readonly step: Step<S>;
}

/**
 * One game that stands for how a policy plays. With dice or mixes, about 200 games are played from fixed seeds, or fewer if they
 * are long. The line is one that ends as most do, with a length and a value near their median. It is the same every
 * time, and it stops where play goes round for ever. A step's `probability` is that of its result or, in a move with
 * more than 5,000 outcomes, that of the rolls that fell.
 *
 * @param spec The game.
 * @param policy From a result of `solve`, solved or stopped.
 * @param from Where the line begins. By default, the start.
 * @example
 * for (const { step } of typicalLine(spec, policy)) console.log(step.label);
 */
export function typicalLine<S>(spec: GameSpec<S>, policy: Policy<S>, from?: NoInfer<S>): Iterable<LineStep<S>> {
  const turns = typicalTurns(spec as GameSpec, policy as Policy, from as State | undefined);
  return (function* () {
    for (const { from, step } of turns) yield { from, step } as LineStep<S>;
  })();
}

/** The same under a time limit, with the policy's answer at each turn. */
export function typicalTurns(
  spec: GameSpec,
  policy: Policy,
  from?: State,
  timeLimit?: number,
): ReturnType<typeof lineFrom> {
  const rules = rulesOf(spec, 'typicalLine');
  return lineFrom(rules, someOpenings(rules, from), policy, { timeLimit });
}

/** In a game that seems to have no end, the line stops after this many turns in a row that reach nothing new. */
const STALE_TURNS = 20;
const MOST_RUNS = 5000;

/** `shares` are the exact ones, where the caller has them. At the time limit the line stops short. */
export function* lineFrom(
  rules: Rules,
  openings: readonly Outcome[],
  policy: Policy,
  { shares, timeLimit }: { shares?: EndingShares; timeLimit?: number } = {},
): Generator<LineStep & { readonly best: BestMove }> {
  const [end, halfway] = [1, 1 / 2].map((share) =>
    timeLimit === undefined ? undefined : new Deadline(share * timeLimit),
  );
  const { seed, ending } = rules.hasLuck
    ? typicalSample(rules, openings, policyUntil(policy, halfway), shares, halfway)
    : { seed: 0, ending: 'endless' };
  const seen = new Set<string>();
  let stale = 0;
  for (const { from, move, best, outcome } of seededGame(rules, openings, policyUntil(policy, end), seed).turns) {
    if (ending === 'endless') {
      seen.add(stateText(from, rules.opaque));
      stale = seen.has(stateText(outcome.state, rules.opaque)) ? stale + 1 : 0;
      if (stale > (rules.hasLuck ? STALE_TURNS : 0)) return;
    }
    yield {
      from,
      best,
      step: stepOf(rules, from, move, { ...outcome, probability: chanceOf(rules, from, move, outcome) }),
    };
  }
}

/** The chance of a result, by whichever rolls. Where those are too many to go through, that of the rolls that fell. */
function chanceOf(rules: Rules, from: State, move: MoveRef, { state, gain, probability }: Outcome): number {
  const text = stateText(state, rules.opaque);
  const allowance = { runs: MOST_RUNS };
  let chance = 0;
  for (const other of outcomesOf(rules, from, move, allowance))
    if (!rules.stakes.differ(other.gain, gain) && stateText(other.state, rules.opaque) === text)
      chance += other.probability;
  return allowance.runs < 0 ? probability : chance;
}
