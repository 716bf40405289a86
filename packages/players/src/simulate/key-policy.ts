import { type GameSpec, type Move, type State, TurnwiseError } from '@turnwise/core';
import { describeMove, moveWithId, openingsOf, type Rules } from '@turnwise/core/internal';
import { type Environment, NO_MOVE } from './environment';

/** A built-in player as simulations call it: from a state's key to a legal move, or `NO_MOVE`. */
export type KeyPolicy = (key: Int32Array) => number;

const policies = new WeakMap<object, { readonly spec: GameSpec; readonly policy: KeyPolicy }>();

/** Wraps a policy on keys as a strategy on states. */
export function strategyOf({ rules, codec }: Environment, policy: KeyPolicy): (state: State) => Move | undefined {
  const strategy = (state: State): Move | undefined => {
    if (openingsOf(rules, state)[0].ending) return undefined;
    const move = policy(codec.keyOf(state));
    return move === NO_MOVE ? undefined : describeMove(moveWithId(rules, state, move), state);
  };
  // A simulation numbers opaque values in its own way.
  if (!rules.opaque) policies.set(strategy, { spec: rules.spec, policy });
  return strategy;
}

/** Undefined unless the strategy was made by {@link strategyOf}, for this very spec. */
export function policyOf(strategy: object, spec: GameSpec): KeyPolicy | undefined {
  const known = policies.get(strategy);
  return known?.spec === spec ? known.policy : undefined;
}

/** Best play in a round is a mix, and any one choice there can be exploited. */
export function refuseRounds(player: string, { actions }: Rules): void {
  const round = actions.find((action) => action.replies !== undefined);
  if (!round) return;
  throw new TurnwiseError(
    `${player} cannot play a game in which both sides choose at once, as in ${round.name}. Simulate the best play, random play, or a strategy of your own.`,
  );
}
