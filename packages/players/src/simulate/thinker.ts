import { type GameSpec, type Move, type State, TurnwiseError } from '@turnwise/core';
import { describeMove, moveWithId, openingsOf, Purpose, type Rules, scramble } from '@turnwise/core/internal';
import { type Arena, NO_MOVE } from './arena';

/** A built-in player as simulations call it: from a state's key to a legal move, or `NO_MOVE`. */
export type Thinker = (key: Int32Array) => number;

const thinkers = new WeakMap<object, { readonly spec: GameSpec; readonly thinker: Thinker }>();

/**
 * Makes a strategy of `think`, which chooses in the arena's state. Its luck depends on the seed and the state alone, so
 * the strategy is pure.
 */
export function strategyOf(arena: Arena, seed: number, think: () => number): (state: State) => Move | undefined {
  const { rules, codec } = arena;
  const thinker: Thinker = (key) => {
    arena.goTo(key, 0);
    let hash = 0;
    for (let word = 0; word < key.length; word++) hash = scramble(hash ^ key[word]);
    arena.luck.start(seed, Purpose.thinking, hash);
    return think();
  };
  const strategy = (state: State): Move | undefined => {
    if (openingsOf(rules, state)[0].ending) return undefined;
    const move = thinker(codec.keyOf(state));
    return move === NO_MOVE ? undefined : describeMove(moveWithId(rules, state, move), state);
  };
  thinkers.set(strategy, { spec: rules.spec, thinker });
  return strategy;
}

/** Undefined unless the strategy was made by {@link strategyOf}, for this very spec. */
export function thinkerOf(strategy: object, spec: GameSpec): Thinker | undefined {
  const known = thinkers.get(strategy);
  return known?.spec === spec ? known.thinker : undefined;
}

/** Best play in a round is a mix, and any one choice there can be exploited. */
export function refuseRounds(player: string, { actions }: Rules): void {
  const round = actions.find((action) => action.replies !== undefined);
  if (!round) return;
  throw new TurnwiseError(
    `${player} cannot play a game in which both sides choose at once, as in ${round.name}. Simulate the best play, random play, or a strategy of your own.`,
  );
}
