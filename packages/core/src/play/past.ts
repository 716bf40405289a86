// What a side knows in a game with a `view`, and the moves that it is offered.
import { RuleError } from '../spec/errors';
import type { State } from '../spec/game-spec';
import { labelOf, type MoveRef, nameOfItem, sidesOf } from '../spec/moves';
import { showValue } from '../spec/show';
import type { Move } from './play';

/** A side's own move, or its own item in a round. */
export interface OwnMove {
  /** The action's key in `actions`. */
  readonly action: string;
  /** The item, for an action made with `each` or `versus`. */
  readonly item: unknown;
  /** The item's position in its list; 0 without one. */
  readonly index: number;
  /** The move's name for people. */
  readonly label: string;
}

/** One moment of a game, as a side saw it. */
export interface Observation<S = State> {
  /** What it saw. */
  readonly view: S;
  /** What it did. Absent where the choice was the other side's. */
  readonly move?: Omit<Move, 'cost'>;
}

/** All that a side saw and did before the view in hand, oldest first. */
export type Past<S = State> = readonly Observation<S>[];

/** What a side that is to choose can choose from. `moves` are the legal ones: in a round, the pairs. */
export function choicesAmong(moves: readonly MoveRef[], state: State, side: 0 | 1): OwnMove[] {
  const round = moves[0]?.action;
  if (round?.replies !== undefined)
    return sidesOf(round, state)[side].map((item, index) => ({
      action: round.name,
      item,
      index,
      label: nameOfItem(item),
    }));
  return moves.map((move) => ({
    action: move.action.name,
    item: move.item,
    index: move.index,
    label: labelOf(move, state),
  }));
}

/** Throws unless a side is offered the same choices in two states that it cannot tell apart. */
export function refuseGiveaway(side: 0 | 1, offers: readonly (readonly [State, readonly OwnMove[]])[]): void {
  const [one, other] = offers.map(([, choices]) => JSON.stringify(choices));
  if (one === other) return;
  const labels = offers.map(([, choices]) => choices.map(({ label }) => label).join(', ') || 'none');
  const lists =
    labels[0] === labels[1]
      ? offers.map(([, choices]) => showValue(choices.map(({ index, item }) => ({ index, item }))))
      : labels;
  const cases = offers.map(([state], at) => `\n  In state: ${showValue(state)}\n  On offer: ${lists[at]}`);
  throw new RuleError(
    `The moves on offer tell the ${side === 0 ? 'player' : 'opponent'} what its views have hidden. Offer the same moves, items and labels in both of these states, or let view show the difference.${cases.join('')}`,
    undefined,
  );
}
