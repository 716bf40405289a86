import type { State } from '../spec/game-spec';
import type { OwnMove, Past } from './past';
import type { MoveName } from './play';
import type { Mix, Mixes, RoundItem } from './round';

/**
 * A fixed way to play: from a frozen state to a move. The move is an action's name, a move's label, or
 * `{ action, item }`. It is asked at the opponent's turns too; undefined there lets the opponent play its best reply.
 *
 * Where both sides choose at once, it gives one of the player's items, a {@link Mix} of them, or {@link Mixes}.
 */
export type Strategy<S = State> = (state: S) => MoveName | string | Mix | Mixes | Partial<RoundItem> | undefined;

/**
 * A strategy for a game with a `view`. It gets the view of the side that is to choose, what that side saw and did before,
 * and the side: 0 for the player. It may answer with a list of moves, each with its probability. In a round it is asked
 * once for each side. Every {@link Strategy} is one, and in a game without a `view` it gets only the state.
 */
export type ViewStrategy<S = State> = (
  view: S,
  past: Past<S>,
  side: 0 | 1,
) =>
  | ReturnType<Strategy<S>>
  | readonly (Partial<OwnMove> & { /** Those of one list add up to 1. */ readonly probability: number })[];
