import {
  type AnalysisOptions,
  type GameSpec,
  type Hint,
  play,
  type Result,
  type State,
  type Step,
  solve,
  TurnwiseError,
} from '@turnwise/core';
import { POOL, rulesWithView, stateText, type VerdictOptions, whyStopped } from '@turnwise/core/internal';
import type { MixedStrategy } from '@turnwise/players';
import { Adviser } from './adviser';

/** Proven best play, as a strategy. Throws if the game is too large for that. */
export function bestPlayer(
  spec: GameSpec,
  asked: AnalysisOptions,
  controls?: VerdictOptions['controls'],
): { player: MixedStrategy; assumes: readonly Hint[] } {
  const result = solve(spec, asked);
  if (spec.view && result.policy && (result.status === 'solved' || result.reason === 'tolerance'))
    return { player: result.policy, assumes: [] };
  if (spec.view && result.status === 'unsolvable')
    throw new TurnwiseError('No play is sure to succeed, so none is the best. The player bot needs no proof.');
  if (result.status === 'stopped') {
    throw new TurnwiseError(
      `The best play is not known: ${whyStopped(result.reason, controls)}. The player learn needs no proof.`,
    );
  }
  const known = knownMoves(spec, result, asked.from);
  let adviser: Adviser | undefined;
  // Where no win is certain there is no best move, but play must go on, and an opponent must keep it so.
  const fallback = (state: State) => {
    adviser ??= new Adviser(spec, { ...asked, [POOL]: undefined, timeLimit: asked.timeLimit ?? Infinity });
    return adviser.at(state).best ?? play(spec).moves(state)[0];
  };
  return { player: (state) => known(state) ?? fallback(state), assumes: result.assumes };
}

function knownMoves(spec: GameSpec, { policy, plan = [] }: Result, from: State | undefined): MixedStrategy {
  if (policy) return policy;
  const { opaque } = rulesWithView(spec);
  const keyOf = (state: State): string => stateText(state, opaque);
  const start = play(spec).openings(from)[0].state;
  const steps = new Map<string, Step>(plan.map((step, at) => [keyOf(plan[at - 1]?.state ?? start), step]));
  return (state) => steps.get(keyOf(state));
}
