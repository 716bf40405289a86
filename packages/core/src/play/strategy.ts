import type { State } from '../spec/game-spec';
import type { MoveName } from './play';
import type { Mix, Mixes, RoundItem } from './round';

/**
 * A fixed way to play: from a frozen state to a move. The move is an action's name, a move's label, or
 * `{ action, item }`. It is asked at the opponent's turns too; undefined there lets the opponent play its best reply.
 *
 * Where both sides choose at once, it gives one of the player's items, a {@link Mix} of them, or {@link Mixes}.
 */
export type Strategy<S = State> = (state: S) => MoveName | string | Mix | Mixes | Partial<RoundItem> | undefined;
