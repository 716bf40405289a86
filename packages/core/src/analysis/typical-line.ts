import { findMove, type Step, stepsOf } from '../play/play';
import type { Policy } from '../search/result';
import type { GameSpec, State } from '../spec/game-spec';
import { type Outcome, openingsOf } from '../spec/interpreter';
import { type Rules, rulesOf } from '../spec/rules';

/** A move of a line, and the state in which it is made. */
export interface LineStep<S = State> {
  /** The state before the move. */
  readonly from: S;
  /** The move, and what came of it. */
  readonly step: Step<S>;
}

/**
 * The line that a policy plays. Dice fall the likeliest way that does not repeat a state, and among equally likely
 * ways, the one of middling value: a typical game, not a lucky one. It begins at `from`, or else at the start.
 */
export function typicalLine<S>(spec: GameSpec<S>, policy: Policy<S>, from?: NoInfer<S>): Iterable<LineStep<S>> {
  const rules = rulesOf(spec);
  return lineFrom(rules, openingsOf(rules, from as State | undefined), policy as Policy) as Iterable<LineStep<S>>;
}

export function* lineFrom(rules: Rules, openings: readonly Outcome[], policy: Policy): Generator<LineStep> {
  const seen = new Set<string>();
  const pick = <T extends Outcome>(outcomes: readonly T[]): T | undefined => {
    const fresh = outcomes.filter(({ state }) => !seen.has(JSON.stringify(state)));
    const most = fresh.reduce((best, { probability }) => Math.max(best, probability), 0);
    const likeliest = fresh.filter(({ probability }) => probability >= most * (1 - 1e-9));
    if (likeliest.length < 2) return likeliest[0];
    const ranked = likeliest.map((outcome) => ({ outcome, value: policy(outcome.state)?.value ?? 0 }));
    return ranked.sort((a, b) => a.value - b.value || 0)[ranked.length >> 1].outcome;
  };

  for (let from = pick(openings)?.state; from; ) {
    seen.add(JSON.stringify(from));
    const move = policy(from);
    const step: Step | undefined = move && pick(stepsOf(rules, from, findMove(rules, from, move)));
    if (step) yield { from, step };
    from = step?.state;
  }
}
